--
-- PostgreSQL database dump
--

\restrict nYIAZBqsAfYqZSBFoPtIef9cGfgeBwn9Cz2gOw7eWLYboBszbypdHFzjxJ7bydU

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: showhand_acts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_acts (
    club text NOT NULL,
    number bigint NOT NULL,
    at double precision NOT NULL,
    admin text NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);


--
-- Name: showhand_clubs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_clubs (
    id text NOT NULL,
    key text NOT NULL,
    frontend text NOT NULL,
    overrides text NOT NULL,
    hands bigint NOT NULL,
    closed boolean DEFAULT false NOT NULL,
    season integer DEFAULT 1 NOT NULL,
    season_ends double precision,
    zone text,
    stamp bigint DEFAULT '0'::bigint NOT NULL,
    news bigint DEFAULT '0'::bigint NOT NULL,
    revocations bigint DEFAULT '0'::bigint NOT NULL
);


--
-- Name: showhand_days; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_days (
    id text NOT NULL,
    club text NOT NULL,
    number integer NOT NULL,
    ends double precision NOT NULL,
    secret text NOT NULL,
    barred text
);


--
-- Name: showhand_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_events (
    hand text NOT NULL,
    version integer NOT NULL,
    format integer NOT NULL,
    checksum bigint NOT NULL,
    data text NOT NULL
);


--
-- Name: showhand_followers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_followers (
    id text NOT NULL,
    cursor bigint NOT NULL,
    failure text
);


--
-- Name: showhand_hands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_hands (
    id text NOT NULL,
    club text NOT NULL,
    number bigint NOT NULL,
    frontend text NOT NULL,
    table_id text NOT NULL,
    first_change bigint NOT NULL,
    change bigint NOT NULL,
    status text NOT NULL,
    version integer NOT NULL,
    checksum bigint NOT NULL,
    due double precision,
    at double precision DEFAULT '0'::double precision NOT NULL,
    place text,
    table_number integer,
    tournament text,
    guest text,
    early text,
    written_off boolean DEFAULT false NOT NULL
);


--
-- Name: showhand_heartbeats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_heartbeats (
    id text NOT NULL,
    at double precision NOT NULL,
    outages text NOT NULL
);


--
-- Name: showhand_ledger; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_ledger (
    id text NOT NULL,
    debit text NOT NULL,
    credit text NOT NULL,
    amount bigint NOT NULL,
    at bigint NOT NULL,
    checksum bigint NOT NULL,
    CONSTRAINT showhand_some_chips CHECK ((amount > 0))
);


--
-- Name: showhand_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_log (
    id text NOT NULL,
    club text NOT NULL,
    kind text NOT NULL,
    day integer NOT NULL,
    ended bigint NOT NULL,
    season integer,
    cursor bigint
);


--
-- Name: showhand_notes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_notes (
    scope text NOT NULL,
    key text NOT NULL,
    value text NOT NULL
);


--
-- Name: showhand_packs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_packs (
    id text NOT NULL,
    format integer NOT NULL,
    data bytea NOT NULL
);


--
-- Name: showhand_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_players (
    id text NOT NULL,
    club text NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    chips bigint NOT NULL,
    in_play bigint NOT NULL,
    hand text,
    queued boolean NOT NULL,
    last_hand text,
    pool text,
    pooled_at double precision,
    hands bigint NOT NULL,
    wins bigint NOT NULL,
    net bigint NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    gone boolean DEFAULT false NOT NULL,
    via text,
    tournament text,
    CONSTRAINT showhand_no_debt CHECK (((chips >= 0) AND (in_play >= 0)))
);


--
-- Name: showhand_practice; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_practice (
    id text NOT NULL,
    club text NOT NULL,
    player text NOT NULL,
    began bigint NOT NULL,
    until double precision NOT NULL,
    day integer,
    deal integer,
    net bigint
);


--
-- Name: showhand_receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_receipts (
    id text NOT NULL,
    fingerprint text NOT NULL,
    outcome text NOT NULL,
    at bigint NOT NULL
);


--
-- Name: showhand_results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_results (
    player text NOT NULL,
    number bigint NOT NULL,
    hand text NOT NULL,
    at bigint NOT NULL,
    net bigint NOT NULL,
    void boolean DEFAULT false NOT NULL
);


--
-- Name: showhand_rivals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_rivals (
    player text NOT NULL,
    rival text NOT NULL,
    chips bigint NOT NULL
);


--
-- Name: showhand_seasons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_seasons (
    club text NOT NULL,
    number integer NOT NULL,
    ended_at double precision NOT NULL,
    standings text NOT NULL
);


--
-- Name: showhand_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_tokens (
    id text NOT NULL,
    club text NOT NULL,
    player text,
    code text,
    created_at double precision NOT NULL,
    way text DEFAULT 'key'::text NOT NULL,
    used_at double precision DEFAULT '0'::double precision NOT NULL,
    followed_at double precision,
    ended text
);


--
-- Name: showhand_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_totals (
    id text NOT NULL,
    board text NOT NULL,
    score bigint,
    data text NOT NULL
);


--
-- Name: showhand_tournament_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_tournament_events (
    tournament text NOT NULL,
    version integer NOT NULL,
    format integer NOT NULL,
    checksum bigint NOT NULL,
    data text NOT NULL
);


--
-- Name: showhand_tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_tournaments (
    id text NOT NULL,
    club text NOT NULL,
    number bigint NOT NULL,
    frontend text NOT NULL,
    version integer NOT NULL,
    checksum bigint NOT NULL,
    due double precision,
    at double precision NOT NULL,
    guest text,
    written_off boolean NOT NULL
);


--
-- Name: showhand_tries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_tries (
    id text NOT NULL,
    wrong integer NOT NULL,
    since double precision NOT NULL
);


--
-- Name: showhand_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_version (
    version_num character varying(32) NOT NULL
);


--
-- Data for Name: showhand_acts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_acts VALUES ('dd4t404a4f9tei2t5c', 1, 1800000000, 'admin', 'forget', 'dd4t403s56cotlsfri', '');
INSERT INTO public.showhand_acts VALUES ('dd67a03r131aap2orj', 1, 1800172800, 'admin', 'new_season', '', '2');
INSERT INTO public.showhand_acts VALUES ('dd67a03r131aap2orj', 2, 1800172805, 'admin', 'cancel_tournament', 'dd67a065kr5uitnp7o', '');
INSERT INTO public.showhand_acts VALUES ('dd67a03r131aap2orj', 3, 1800172904, 'admin', 'ban', 'dd67a03t1lom7jb5hd', '');


--
-- Data for Name: showhand_clubs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_clubs VALUES ('dd4t404a4f9tei2t5c', 'earlier', 'host', '{}', 2, false, 1, NULL, 'UTC+8', 520183487851, 1, 0);
INSERT INTO public.showhand_clubs VALUES ('dd67a03r131aap2orj', 'web', 'web', '{}', 7, false, 2, NULL, 'UTC+8', 755167673426, 40, 0);
INSERT INTO public.showhand_clubs VALUES ('dd67aq34rjer3bup4d', 'chat:g', 'chat', '{}', 1, false, 1, NULL, 'UTC+8', 44499816945, 0, 0);


--
-- Data for Name: showhand_days; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_days VALUES ('dd4t404a4f9tei2t5c:day:20833', 'dd4t404a4f9tei2t5c', 20833, 1800028800, '69c24f145d217c58b60a59aca1989d411c52d787081e671d25aa55ef13ada2f2', 'dd4t403s56cotlsfri');
INSERT INTO public.showhand_days VALUES ('dd4t404a4f9tei2t5c:day:20835', 'dd4t404a4f9tei2t5c', 20835, 1800201600, '698efe05b9d7622707d9e0fe4eb8270baab2e009311367988a0550273b5c1da4', NULL);


--
-- Data for Name: showhand_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 1, 1, 900822097, '{"type":"opened","at":1800172800.0,"hand":"dd67a03vgaaf67qu4l","number":0,"venue":{"club":"dd4t404a4f9tei2t5c","frontend":"host","room":"classic","table":"dd67a05kjeh6dn1bsu","practice":{"kind":"daily","player":"dd4t406jnrv8qfa2br","until":1800201600.0,"day":20835,"deal":1}},"rules":{"timed":false,"bot_seconds":0},"seal":{"deck":["Js","9c","8d","Tc","Ad","Jh","Kc","Kh","Jc","Td","Qh","9d","Ts","Th","9s","8h","Kd","Jd","9h","Qc","Qs","8c","Qd","As","Ks","Ah","Ac","8s"],"secret":"3da4165bac051b25610d0e7a4c01c6ebbb80b33533cfdd191fb38a03c7f34c22","root":"41ae80a31c6e6c3217125c53bf691ddf2c2f522c14803a8291c7b04da7a93ff4"},"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 2, 1, 1014292438, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 3, 1, 4185123512, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 4, 1, 2314821999, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 5, 1, 4038551639, '{"type":"readied","at":1800172800.0,"player":"dd4t406jnrv8qfa2br","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 6, 1, 288823686, '{"type":"started","at":1800172800.0,"entrants":[{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100},{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100},{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100}],"cap":100,"ante":2,"deck":["Kc","Qh","Td","As","Qc","8h","8c","Th","Qd","Kd","Tc","8s","9c","Js","Jc"],"holes":["Kc","Qh","Td"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 7, 1, 1109278410, '{"type":"dealt","at":1800172800.0,"up":["As","Qc","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 8, 1, 1554893085, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[0,1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 9, 1, 98642882, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 10, 1, 4103787088, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 11, 1, 34275630, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 12, 1, 1016418203, '{"type":"drew","at":1800172800.0,"drawn":["8c","Th","Qd"],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 13, 1, 392386444, '{"type":"chose","at":1800172800.0,"seat":2,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 14, 1, 3077698240, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"swap","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 15, 1, 4154329999, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 16, 1, 2172453706, '{"type":"turned","at":1800172800.0,"up":["Kc","Th","Qd"],"holes":["8c","Qh","Td"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 17, 1, 3449930189, '{"type":"round_opened","at":1800172800.0,"round":2,"waiting":[0,1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 18, 1, 2245229237, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 19, 1, 4205054465, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 20, 1, 530894623, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 21, 1, 3583707643, '{"type":"drew","at":1800172800.0,"drawn":["Kd","Tc","8s"],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 22, 1, 564977843, '{"type":"chose","at":1800172800.0,"seat":2,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 23, 1, 227341229, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"swap","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 24, 1, 2131748584, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 25, 1, 1087020223, '{"type":"turned","at":1800172800.0,"up":["8c","Tc","8s"],"holes":["Kd","Qh","Td"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 26, 1, 1417597849, '{"type":"round_opened","at":1800172800.0,"round":3,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 27, 1, 3573538944, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 28, 1, 821328455, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 29, 1, 2170753783, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 30, 1, 1481527798, '{"type":"dealt","at":1800172800.0,"up":["9c","Js","Jc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 31, 1, 604458527, '{"type":"round_opened","at":1800172800.0,"round":4,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 32, 1, 2466576378, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 33, 1, 4159175610, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 34, 1, 1315427930, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 35, 1, 4133538555, '{"type":"round_opened","at":1800172800.0,"round":5,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 36, 1, 912390981, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 37, 1, 2051035219, '{"type":"acted","at":1800172800.0,"seat":2,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 38, 1, 2845511049, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 39, 1, 549929055, '{"type":"round_opened","at":1800172800.0,"round":6,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 40, 1, 2900616173, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 41, 1, 1864557075, '{"type":"acted","at":1800172800.0,"seat":2,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 42, 1, 4294933677, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 43, 1, 1432332084, '{"type":"round_opened","at":1800172800.0,"round":7,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 44, 1, 4098278773, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 45, 1, 949472277, '{"type":"acted","at":1800172800.0,"seat":2,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 46, 1, 72769715, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 47, 1, 1067273835, '{"type":"round_opened","at":1800172800.0,"round":8,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 48, 1, 2813801564, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 49, 1, 1607335783, '{"type":"acted","at":1800172800.0,"seat":2,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 50, 1, 787680891, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 51, 1, 3686032014, '{"type":"round_opened","at":1800172800.0,"round":9,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 52, 1, 2506920643, '{"type":"acted","at":1800172800.0,"seat":1,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 53, 1, 3750680736, '{"type":"acted","at":1800172800.0,"seat":2,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 54, 1, 2988078424, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03vgaaf67qu4l', 55, 1, 1741152281, '{"type":"finished","at":1800172800.0,"shown":["Kd","Qh","Td"],"result":{"winner":1,"pot":300,"net":[-100,200,-100],"categories":["pair","two_pair","pair"],"verdict":{"runner_up":0,"by":"category","better":"two_pair","worse":"pair"}}}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 1, 1, 4045057713, '{"type":"opened","at":1800172800.0,"hand":"dd67a055jmktfpq5ab","number":0,"venue":{"club":"dd4t404a4f9tei2t5c","frontend":"host","room":"classic","table":"dd67a044bch9iujbv4","practice":{"kind":"daily","player":"dd4t406jnrv8qfa2br","until":1800201600.0,"day":20835,"deal":2}},"rules":{"timed":false,"bot_seconds":0},"seal":{"deck":["Ac","As","Td","9d","Qd","Th","Jc","8c","9s","Kc","8h","Qc","Kd","Ah","Qh","Tc","Ad","Jd","8d","8s","9c","Jh","Ts","Js","Ks","Qs","Kh","9h"],"secret":"a79d0b40c0bfefff13b9e442eda99622a59628f0eeff9b343ff426b6c3bccca3","root":"b6fd151ab2b46d98adf614c9019801f05c2f739a76cbc78e7d485a132d2f004a"},"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 2, 1, 3644499801, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 3, 1, 2365832499, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 4, 1, 2187632033, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 5, 1, 2228866860, '{"type":"readied","at":1800172800.0,"player":"dd4t406jnrv8qfa2br","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 6, 1, 1546216149, '{"type":"started","at":1800172800.0,"entrants":[{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100},{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100},{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100}],"cap":100,"ante":2,"deck":["Kh","Jd","Ac","9c","Qs","Jc","Jh","Ks","Td","8c","9h","Kc","Ts","Qh","Js"],"holes":["Kh","Jd","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 7, 1, 3474836318, '{"type":"dealt","at":1800172800.0,"up":["9c","Qs","Jc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 8, 1, 3574837863, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[1,2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 1, 1, 2081774172, '{"type":"opened","at":1800172800.0,"hand":"dd67a047t5042d19ao","number":1,"venue":{"club":"dd67a03r131aap2orj","frontend":"web","room":"classic","table":"dd67a0124nvei2np78"},"rules":{},"seal":{"deck":["Kh","Qh","Qc","8d","Ah","8s","Jh","9s","9h","Ac","Th","Jd","Ad","Qs","Kc","Td","Ts","Qd","8h","Js","Jc","Ks","Tc","9d","8c","Kd","9c","As"],"secret":"6ab6f78522e3d530920960948b836613bfe91ad2162a77547693500f1358f545","root":"f02f8c31183fbd375179c9689f3c0f0762b581fbd8300a93bce0e279808e1ddd"},"deadline":1800173400.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 2, 1, 1376034465, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a047sqt5o34sqe","name":"A","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 3, 1, 806428697, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a055e0m0kdou07","name":"B","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 4, 1, 4143605469, '{"type":"readied","at":1800172800.0,"player":"dd67a047sqt5o34sqe","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 5, 1, 2934886814, '{"type":"readied","at":1800172800.0,"player":"dd67a055e0m0kdou07","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 6, 1, 2532865451, '{"type":"started","at":1800172800.0,"entrants":[{"player":"dd67a055e0m0kdou07","name":"B","bot":null,"chips":1000},{"player":"dd67a047sqt5o34sqe","name":"A","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Qs","Ac","9c","Tc","Ah","Ks","Js","Qc","9h","As"],"holes":["Qs","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 7, 1, 1311133976, '{"type":"dealt","at":1800172800.0,"up":["9c","Tc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 8, 1, 2952287385, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 9, 1, 2866572658, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 10, 1, 3885273644, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 11, 1, 3438860323, '{"type":"drew","at":1800172800.0,"drawn":["Ah","Ks"],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 12, 1, 3365839809, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 13, 1, 3652018905, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 14, 1, 4169158012, '{"type":"turned","at":1800172800.0,"up":["Ah","Ks"],"holes":["Qs","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 15, 1, 467196325, '{"type":"round_opened","at":1800172800.0,"round":2,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 16, 1, 3244630290, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 17, 1, 4248163723, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 18, 1, 707778043, '{"type":"drew","at":1800172800.0,"drawn":["Js","Qc"],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 19, 1, 1564082184, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 20, 1, 2631804533, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 21, 1, 1850234526, '{"type":"turned","at":1800172800.0,"up":["Js","Qc"],"holes":["Qs","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 22, 1, 835570079, '{"type":"round_opened","at":1800172800.0,"round":3,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 23, 1, 1822887163, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 24, 1, 572902340, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 25, 1, 1446069299, '{"type":"dealt","at":1800172800.0,"up":["9h","As"]}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 26, 1, 4139666461, '{"type":"round_opened","at":1800172800.0,"round":4,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 27, 1, 4172423013, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 28, 1, 3064673362, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 29, 1, 2679428360, '{"type":"round_opened","at":1800172800.0,"round":5,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 30, 1, 609472750, '{"type":"acted","at":1800172800.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 31, 1, 2718557539, '{"type":"acted","at":1800172800.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 32, 1, 2349805241, '{"type":"round_opened","at":1800172800.0,"round":6,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 33, 1, 1406545617, '{"type":"acted","at":1800172800.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 34, 1, 3045328188, '{"type":"acted","at":1800172800.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 35, 1, 4230228362, '{"type":"round_opened","at":1800172800.0,"round":7,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 36, 1, 3420128636, '{"type":"acted","at":1800172800.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 37, 1, 1831894338, '{"type":"acted","at":1800172800.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 38, 1, 3221460035, '{"type":"round_opened","at":1800172800.0,"round":8,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 39, 1, 3154705251, '{"type":"acted","at":1800172800.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 40, 1, 399960369, '{"type":"acted","at":1800172800.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 41, 1, 1906865998, '{"type":"round_opened","at":1800172800.0,"round":9,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 42, 1, 3446080691, '{"type":"acted","at":1800172800.0,"seat":0,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 43, 1, 207393315, '{"type":"acted","at":1800172800.0,"seat":1,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a047t5042d19ao', 44, 1, 1687918332, '{"type":"finished","at":1800172800.0,"shown":["Qs","Ac"],"result":{"winner":1,"pot":200,"net":[-100,100],"categories":["pair","pair"],"verdict":{"runner_up":0,"by":"rank","better":"A","worse":"9"}}}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 1, 1, 3415369029, '{"type":"opened","at":1800172800.0,"hand":"dd67a07ijcutcosg32","number":2,"venue":{"club":"dd67a03r131aap2orj","frontend":"web","room":"classic","table":"dd67a0124nvei2np78"},"rules":{},"seal":{"deck":["Ks","Th","Jd","9c","9s","Ts","As","9h","8d","Qh","Kd","Qc","9d","Ad","Tc","Jc","Ac","Td","Jh","Qd","Js","8h","Qs","Kc","Kh","Ah","8s","8c"],"secret":"61dd20b185fc8e0296a14b944526558258f531c15c10aa7dc79475ecb002b15e","root":"27b86d77bb538b6768c4a98140711c55704ca6812b205bd185d3fde64b20d48c"},"deadline":1800173400.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 2, 1, 3983041648, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a055e0m0kdou07","name":"B","bot":null,"chips":900}}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 3, 1, 1189965834, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a047sqt5o34sqe","name":"A","bot":null,"chips":1100}}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 4, 1, 2977840428, '{"type":"readied","at":1800172800.0,"player":"dd67a055e0m0kdou07","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 5, 1, 646633530, '{"type":"readied","at":1800172800.0,"player":"dd67a047sqt5o34sqe","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 6, 1, 1180845107, '{"type":"started","at":1800172800.0,"entrants":[{"player":"dd67a047sqt5o34sqe","name":"A","bot":null,"chips":1100},{"player":"dd67a055e0m0kdou07","name":"B","bot":null,"chips":900}],"cap":100,"ante":2,"deck":["Kd","Ac","Td","Qd","8s","Ad","Ts","Qs","Jh","Jc"],"holes":["Kd","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 7, 1, 3389038019, '{"type":"dealt","at":1800172800.0,"up":["Td","Qd"]}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 8, 1, 149503993, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a055jmktfpq5ab', 9, 1, 1985570833, '{"type":"acted","at":1800172801.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 1, 1, 1104258410, '{"type":"opened","at":1800172801.0,"hand":"dd67a0b4117obm4u8p","number":3,"venue":{"club":"dd67a03r131aap2orj","frontend":"web","room":"classic","table":"dd67a088gvb94ge6hp","tournament":"dd67a065kr5uitnp7o"},"rules":{"min_chips":3},"seal":{"deck":["9d","Jc","Ac","8s","Jh","9h","Qs","Kh","Qd","8d","Ks","Td","Kc","Qh","Jd","Qc","9c","8c","Ts","As","Tc","Th","9s","8h","Js","Ah","Kd","Ad"],"secret":"21a869de25c787f11198172c389426f5eb5e8c51dff0d40f01e646b36a072de5","root":"564d4ee3b0b6975b20c1d54da4e2a0ac1332293ead15a01a2823863747fc4f97"},"deadline":1800172806.0}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 2, 1, 3373323487, '{"type":"sat","at":1800172801.0,"entrant":{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 3, 1, 745700656, '{"type":"sat","at":1800172801.0,"entrant":{"player":"dd67a06cclbtog34st","name":"E","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 4, 1, 2078281514, '{"type":"walked_out","at":1800172801.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 5, 1, 4172533023, '{"type":"walked_out","at":1800172801.0,"player":"dd67a06cclbtog34st"}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 6, 1, 602138426, '{"type":"started","at":1800172801.0,"entrants":[{"player":"dd67a06cclbtog34st","name":"E","bot":null,"chips":1000},{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Td","Ts","8c","Jh","Ah","Jc","Qc","9c","9h","Js"],"holes":["Td","Ts"]}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 7, 1, 3323471186, '{"type":"dealt","at":1800172801.0,"up":["8c","Jh"]}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 8, 1, 3408892956, '{"type":"round_opened","at":1800172801.0,"round":1,"waiting":[1,0],"deadline":1800172831.0}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 9, 1, 821863486, '{"type":"acted","at":1800172801.0,"seat":1,"move":"fold","paid":0,"raised":0,"forced":"left","waiting":[],"deadline":1800172831.0}');
INSERT INTO public.showhand_events VALUES ('dd67a0b4117obm4u8p', 10, 1, 367546115, '{"type":"finished","at":1800172801.0,"shown":[null,null],"result":{"winner":0,"pot":4,"net":[2,-2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 9, 1, 2544298420, '{"type":"resumed","at":1800172805.0,"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 1, 1, 4078554789, '{"type":"opened","at":1800172805.0,"hand":"dd67a1806b25st8iei","number":4,"venue":{"club":"dd67a03r131aap2orj","frontend":"web","room":"classic","table":"dd67a1dvkou575tggf","tournament":"dd67a1f41ro2j3o7am"},"rules":{"min_chips":3},"seal":{"deck":["As","9d","Ah","8d","9h","9s","Th","Kd","Jc","Kc","Ad","Jh","Qc","Td","Qs","Qh","Ks","Js","Jd","8s","Tc","8c","Qd","Ts","8h","Kh","Ac","9c"],"secret":"5da7f0b4ff5aa8cca8210bca5c065a42bbd664f8c8501df21f82ed28304c0e5b","root":"3905fd1aecd93d013aef730c3288be32f45e2a2dd4d4d4f23bd7b58bcb6c8e35"},"deadline":1800172810.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 2, 1, 2325280934, '{"type":"sat","at":1800172805.0,"entrant":{"player":"dd67a03t1lom7jb5hd","name":"D","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 3, 1, 268064141, '{"type":"sat","at":1800172805.0,"entrant":{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 10, 1, 297796454, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 11, 1, 467512751, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 12, 1, 2361550852, '{"type":"drew","at":1800172805.0,"drawn":["8s","Ad"],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 13, 1, 959270815, '{"type":"chose","at":1800172805.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 14, 1, 4262778390, '{"type":"chose","at":1800172805.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 15, 1, 2220194037, '{"type":"turned","at":1800172805.0,"up":["8s","Ad"],"holes":["Kd","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 16, 1, 2000240920, '{"type":"round_opened","at":1800172805.0,"round":2,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 17, 1, 2172200710, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 18, 1, 1135170541, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 19, 1, 3400201625, '{"type":"drew","at":1800172805.0,"drawn":["Ts","Qs"],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 20, 1, 1286498360, '{"type":"chose","at":1800172805.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 21, 1, 3688449785, '{"type":"chose","at":1800172805.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 22, 1, 843864606, '{"type":"turned","at":1800172805.0,"up":["Ts","Qs"],"holes":["Kd","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 23, 1, 2494734014, '{"type":"round_opened","at":1800172805.0,"round":3,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 24, 1, 2625202977, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 25, 1, 2117714748, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 26, 1, 2462703327, '{"type":"dealt","at":1800172805.0,"up":["Jh","Jc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 27, 1, 4123318071, '{"type":"round_opened","at":1800172805.0,"round":4,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 28, 1, 1138633091, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 29, 1, 919428455, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 30, 1, 3726952699, '{"type":"round_opened","at":1800172805.0,"round":5,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 31, 1, 3470040645, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 32, 1, 1631073262, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 33, 1, 747535087, '{"type":"round_opened","at":1800172805.0,"round":6,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 34, 1, 3563715297, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 35, 1, 742738574, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 36, 1, 3470997704, '{"type":"round_opened","at":1800172805.0,"round":7,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 37, 1, 2977561517, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 38, 1, 2581594124, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 39, 1, 2036904781, '{"type":"round_opened","at":1800172805.0,"round":8,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 40, 1, 3644634009, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 41, 1, 3304303108, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 42, 1, 879201568, '{"type":"round_opened","at":1800172805.0,"round":9,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 43, 1, 4026619430, '{"type":"acted","at":1800172805.0,"seat":1,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 44, 1, 413825721, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a07ijcutcosg32', 45, 1, 2220846916, '{"type":"finished","at":1800172805.0,"shown":["Kd","Ac"],"result":{"winner":1,"pot":200,"net":[-100,100],"categories":["pair","two_pair"],"verdict":{"runner_up":0,"by":"category","better":"two_pair","worse":"pair"}}}');
INSERT INTO public.showhand_events VALUES ('dd67a18ktsce786674', 1, 1, 384207773, '{"type":"opened","at":1800172805.0,"hand":"dd67a18ktsce786674","number":5,"venue":{"club":"dd67a03r131aap2orj","frontend":"web","room":"classic","table":"dd67a0124nvei2np78"},"rules":{},"seal":{"deck":["9h","Jh","Ad","Kc","8c","Ts","8d","8h","Jc","8s","Kd","9s","Ac","Kh","Ah","Th","Ks","Jd","Qh","Qd","Qs","As","Js","Td","9c","Tc","9d","Qc"],"secret":"099cc32f849a0bb1a2ac340dc34a9bdbc647ea982365f730e2494fe4cabb6650","root":"ad02205639908a32a249f6a12d11eed1e6cc473a5f0b6e91618a43f35a449660"},"deadline":1800173405.0}');
INSERT INTO public.showhand_events VALUES ('dd67a18ktsce786674', 2, 1, 526964797, '{"type":"left","at":1800172805.0,"player":"dd67a047sqt5o34sqe","name":"A","reason":"left"}');
INSERT INTO public.showhand_events VALUES ('dd67a18ktsce786674', 3, 1, 624405623, '{"type":"sat","at":1800172805.0,"entrant":{"player":"dd67a055e0m0kdou07","name":"B","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 4, 1, 316480939, '{"type":"walked_out","at":1800172805.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 5, 1, 360730152, '{"type":"walked_out","at":1800172805.0,"player":"dd67a03t1lom7jb5hd"}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 6, 1, 2057062673, '{"type":"started","at":1800172805.0,"entrants":[{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":20},{"player":"dd67a03t1lom7jb5hd","name":"D","bot":null,"chips":20}],"cap":20,"ante":2,"deck":["Tc","Ah","Jd","As","9h","Th","8h","Ad","8d","Js"],"holes":["Tc","Ah"]}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 7, 1, 2511004430, '{"type":"dealt","at":1800172805.0,"up":["Jd","As"]}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 8, 1, 946792924, '{"type":"round_opened","at":1800172805.0,"round":1,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 9, 1, 4174963652, '{"type":"acted","at":1800172805.0,"seat":1,"move":"fold","paid":0,"raised":0,"forced":"left","waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1806b25st8iei', 10, 1, 1733776579, '{"type":"finished","at":1800172805.0,"shown":[null,null],"result":{"winner":0,"pot":4,"net":[2,-2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 1, 1, 115900831, '{"type":"opened","at":1800172808.0,"hand":"dd67a223l6jg6hj36h","number":6,"venue":{"club":"dd67a03r131aap2orj","frontend":"web","room":"classic","table":"dd67a21kahh4tia4nh","tournament":"dd67a1f41ro2j3o7am"},"rules":{"min_chips":3},"seal":{"deck":["Jc","Tc","Kc","Ah","Th","Ks","Js","Ts","Qd","As","9h","8d","Qh","8h","Qs","8s","9c","Jh","9d","Kd","9s","Td","8c","Qc","Ac","Ad","Kh","Jd"],"secret":"aa8ae91fa3bee27d892f20b1ce1a6a9b06cda40a1c8b394c6611cfb48a915679","root":"ee52437ca2342d84d9065681e886c2c7cd83be4b6f78e5fb08ef0ea55f9f2c7e"},"deadline":1800172813.0}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 2, 1, 300683333, '{"type":"sat","at":1800172808.0,"entrant":{"player":"dd67a047sqt5o34sqe","name":"A","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 3, 1, 815615210, '{"type":"sat","at":1800172808.0,"entrant":{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":22}}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 4, 1, 1937442408, '{"type":"readied","at":1800172814.0,"player":"dd67a047sqt5o34sqe","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 5, 1, 2631958892, '{"type":"readied","at":1800172814.0,"player":"dd67a0077prcslb7jl","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 6, 1, 1692525314, '{"type":"started","at":1800172814.0,"entrants":[{"player":"dd67a047sqt5o34sqe","name":"A","bot":null,"chips":20},{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":22}],"cap":20,"ante":2,"deck":["Ad","Js","Tc","Ks","8h","Td","Ac","Qh","Qc","9h"],"holes":["Ad","Js"]}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 7, 1, 2431642250, '{"type":"dealt","at":1800172814.0,"up":["Tc","Ks"]}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 8, 1, 857917370, '{"type":"round_opened","at":1800172814.0,"round":1,"waiting":[1,0],"deadline":1800172844.0}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 9, 1, 988081063, '{"type":"went_away","at":1800172844.0,"seats":[1],"deadline":1800172904.0}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 10, 1, 2625826521, '{"type":"acted","at":1800172904.0,"seat":1,"move":"fold","paid":0,"raised":0,"forced":"timed_out","waiting":[],"deadline":1800172934.0}');
INSERT INTO public.showhand_events VALUES ('dd67a223l6jg6hj36h', 11, 1, 1072816302, '{"type":"finished","at":1800172904.0,"shown":[null,null],"result":{"winner":0,"pot":4,"net":[2,-2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 1, 1, 3804619305, '{"type":"opened","at":1800172904.0,"hand":"dd67aq5atkrjknrvhd","number":7,"venue":{"club":"dd67a03r131aap2orj","frontend":"web","room":"quick","table":"dd67aq50m6vtmqh90m","tournament":"dd67aq1v10klj4gre0"},"rules":{"min_chips":3,"swap_cards":[],"extra_rounds":false},"seal":{"deck":["9s","8c","Kh","As","Jd","Tc","Ts","8s","Qs","Jc","Ac","Td","Ad","9h","Kd","Qc","Ah","8d","Qd","Th","Kc","Ks","9c","Js","8h","Jh","Qh","9d"],"secret":"6c39db3c0a1b7d781a5887316f84eab6e041d889dbada75e71b72493ae472708","root":"3fb1d2e4704a820e351ea5883ea3f2381ba490882b902149b630f840b6ff357c"},"deadline":1800172909.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 2, 1, 242904515, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 3, 1, 2331819750, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67a06cclbtog34st","name":"E","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 4, 1, 3490141846, '{"type":"readied","at":1800172904.0,"player":"dd67a0077prcslb7jl","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 5, 1, 2538773774, '{"type":"readied","at":1800172904.0,"player":"dd67a06cclbtog34st","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 6, 1, 1043354569, '{"type":"started","at":1800172904.0,"entrants":[{"player":"dd67a0077prcslb7jl","name":"C","bot":null,"chips":1000},{"player":"dd67a06cclbtog34st","name":"E","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Ad","Qd","Th","Tc","Jh","9d","8h","8c","Jd","Td"],"holes":["Ad","Qd"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 7, 1, 614036473, '{"type":"dealt","at":1800172904.0,"up":["Th","Tc"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 8, 1, 1915372641, '{"type":"round_opened","at":1800172904.0,"round":1,"waiting":[0,1],"deadline":1800172934.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq5atkrjknrvhd', 9, 1, 2664301564, '{"type":"acted","at":1800172904.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800172934.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 1, 1, 943023326, '{"type":"opened","at":1800172904.0,"hand":"dd67aq5cs6ce4q1ibp","number":1,"venue":{"club":"dd67aq34rjer3bup4d","frontend":"chat","room":"classic","table":"dd67aq1v7e7sbtvbfn","place":"","number":1},"rules":{},"seal":{"deck":["8d","Jh","Ac","Ah","Qc","Ts","Kd","Qd","9s","Th","Tc","Qh","Js","9h","9d","Kh","Td","Qs","8h","Jc","8c","Kc","8s","Jd","Ks","Ad","9c","As"],"secret":"85d91787c976199a638364384f8e7e9b5998c1ea92954ffe2289cde93c850ad1","root":"5d6690dd3354754bdcc4ac006b06d3d992640977d9c4e0afa6528e297e576973"},"deadline":1800173504.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 2, 1, 1510530853, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67aq1bqs0713tk3k","name":"Ann","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 3, 1, 1515209992, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67aq5nu02prmcnau","name":"Bob","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 4, 1, 183423195, '{"type":"readied","at":1800172904.0,"player":"dd67aq5nu02prmcnau","cut":"2@1800172904"}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 5, 1, 2800792689, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67aq6t6msc9bvqv8","name":"Cat","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 6, 1, 2417748109, '{"type":"readied","at":1800172904.0,"player":"dd67aq6t6msc9bvqv8","cut":"3@1800172904"}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 7, 1, 2276574166, '{"type":"clock_set","at":1800172904.0,"deadline":1800172964.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 8, 1, 3652606100, '{"type":"readied","at":1800172904.0,"player":"dd67aq1bqs0713tk3k","cut":"4@1800172904"}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 9, 1, 3275847720, '{"type":"started","at":1800172904.0,"entrants":[{"player":"dd67aq6t6msc9bvqv8","name":"Cat","bot":null,"chips":1000},{"player":"dd67aq1bqs0713tk3k","name":"Ann","bot":null,"chips":1000},{"player":"dd67aq5nu02prmcnau","name":"Bob","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Kc","9s","Ac","Qs","Ah","Qd","Qh","Ks","8h","8d","8s","Tc","Js","Td","9d"],"holes":["Kc","9s","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 10, 1, 1007730747, '{"type":"dealt","at":1800172904.0,"up":["Qs","Ah","Qd"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq5cs6ce4q1ibp', 11, 1, 2536289632, '{"type":"round_opened","at":1800172904.0,"round":1,"waiting":[1,2,0],"deadline":1800172934.0}');


--
-- Data for Name: showhand_followers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_followers VALUES ('counter', 1798707098877639, 'the follower ''counter'' stopped at hand dd4t404mi9psk3f5oe, cursor 1798707098885575: ValueError(''it stops at the second entry'')');
INSERT INTO public.showhand_followers VALUES ('showhand honours', 1798707105195002, NULL);


--
-- Data for Name: showhand_hands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_hands VALUES ('dd4t401mvek2js597h', 'dd4t404a4f9tei2t5c', 1, 'host', 'dd4t405i6bvjegp51n', 1798707098785642, 1798707098877640, 'finished', 44, 1859061957, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t404mi9psk3f5oe', 'dd4t404a4f9tei2t5c', 2, 'host', 'dd4t405i6bvjegp51n', 1798707098877642, 1798707098885576, 'void', 6, 1363669901, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t406irou7cbhjmf', 'dd4t404a4f9tei2t5c', -237416385485524688, 'host', 'dd4t402lrcipm01bgf', 1798707098887158, 1798707099238240, 'finished', 28, 2181088316, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t401d9vaj5j9mg8', 'dd4t404a4f9tei2t5c', -51016604203670025, 'host', 'dd4t405ph3i0mmlqon', 1798707099260073, 1798707099536109, 'finished', 33, 1960728517, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t402m6i584hgno7', 'dd4t404a4f9tei2t5c', -97058469971517192, 'host', 'dd4t406s4a38idifoi', 1798707099564397, 1798707099692623, 'finished', 28, 2844058684, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4004vlbgbdtptg', 'dd4t404a4f9tei2t5c', -5617800427005873, 'host', 'dd4t404e5iqm0j7hfl', 1798707099715651, 1798707099935385, 'finished', 34, 2777149010, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4038nd8bj4kb6c', 'dd4t404a4f9tei2t5c', -117917411852299469, 'host', 'dd4t404lkv1548oc4d', 1798707099954013, 1798707100120212, 'finished', 45, 3870019538, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4053silfok577f', 'dd4t404a4f9tei2t5c', -184527376930217200, 'host', 'dd4t403cpffdpgvo29', 1798707100140617, 1798707100761759, 'finished', 55, 802802171, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t406saorkof36cr', 'dd4t404a4f9tei2t5c', -248077161514244508, 'host', 'dd4t401b5q6kebii3k', 1798707100789772, 1798707101309816, 'finished', 51, 1033687131, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t400tstttnb5jni', 'dd4t404a4f9tei2t5c', -33669173908524787, 'host', 'dd4t404ccmcp5ekp3p', 1798707101312528, 1798707101857482, 'finished', 55, 4173500328, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4014enuqdce3s4', 'dd4t404a4f9tei2t5c', -41051325781708677, 'host', 'dd4t401bpo5tsddbl4', 1798707101860529, 1798707102404846, 'finished', 51, 4151421744, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t403meoa0s9chtj', 'dd4t404a4f9tei2t5c', -133375503042496436, 'host', 'dd4t40093tulou6s54', 1798707102407780, 1798707102653202, 'finished', 38, 1411991932, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a03vgaaf67qu4l', 'dd4t404a4f9tei2t5c', -143563593151772822, 'host', 'dd67a05kjeh6dn1bsu', 1798707103036920, 1798707103753992, 'finished', 55, 1741152281, NULL, 1800172800, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a055jmktfpq5ab', 'dd4t404a4f9tei2t5c', -186466895818200396, 'host', 'dd67a044bch9iujbv4', 1798707103768412, 1798707104261041, 'playing', 9, 1985570833, 1e+18, 1800172801, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a047t5042d19ao', 'dd67a03r131aap2orj', 1, 'web', 'dd67a0124nvei2np78', 1798707103853054, 1798707104165162, 'finished', 44, 1687918332, NULL, 1800172800, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a07ijcutcosg32', 'dd67a03r131aap2orj', 2, 'web', 'dd67a0124nvei2np78', 1798707104165164, 1798707104669641, 'finished', 45, 2220846916, NULL, 1800172805, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a0b4117obm4u8p', 'dd67a03r131aap2orj', 3, 'web', 'dd67a088gvb94ge6hp', 1798707104337304, 1798707104352037, 'finished', 10, 367546115, NULL, 1800172801, NULL, NULL, 'dd67a065kr5uitnp7o', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a1806b25st8iei', 'dd67a03r131aap2orj', 4, 'web', 'dd67a1dvkou575tggf', 1798707104410940, 1798707104691223, 'finished', 10, 1733776579, NULL, 1800172805, NULL, NULL, 'dd67a1f41ro2j3o7am', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a18ktsce786674', 'dd67a03r131aap2orj', 5, 'web', 'dd67a0124nvei2np78', 1798707104669643, 1798707104669643, 'gathering', 3, 624405623, 1800173405, 1800172805, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a223l6jg6hj36h', 'dd67a03r131aap2orj', 6, 'web', 'dd67a21kahh4tia4nh', 1798707104715743, 1798707105195001, 'finished', 11, 1072816302, NULL, 1800172904, NULL, NULL, 'dd67a1f41ro2j3o7am', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67aq5atkrjknrvhd', 'dd67a03r131aap2orj', 7, 'web', 'dd67aq50m6vtmqh90m', 1798707105242783, 1798707105258312, 'playing', 9, 2664301564, 1800172934, 1800172904, NULL, NULL, 'dd67aq1v10klj4gre0', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67aq5cs6ce4q1ibp', 'dd67aq34rjer3bup4d', 1, 'chat', 'dd67aq1v7e7sbtvbfn', 1798707105279054, 1798707105448884, 'playing', 11, 2536289632, 1800172934, 1800172904, '', 1, NULL, 'web', '[{"player":"dd67aq6t6msc9bvqv8","round":1,"held":{"kind":"fold","amount":null,"cut":null}},{"player":"dd67aq5nu02prmcnau","order":"call_down"}]', false);


--
-- Data for Name: showhand_heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_heartbeats VALUES ('chat', 1800172904, '[[1800000000.0,1800172800.0],[1800172801.0,1800172808.0]]');
INSERT INTO public.showhand_heartbeats VALUES ('host', 1800172904, '[[1800000000.0,1800172800.0],[1800172801.0,1800172808.0]]');
INSERT INTO public.showhand_heartbeats VALUES ('web', 1800172904, '[[1800172801.0,1800172808.0]]');


--
-- Data for Name: showhand_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_ledger VALUES ('forget:dd4t403s56cotlsfri:1798707102683017', 'player:dd4t403s56cotlsfri', 'house', 900, 1800000000, 589621618);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t401mvek2js597h:settle:1', 'hand:dd4t401mvek2js597h', 'player:dd4t406jnrv8qfa2br', 200, 1800000000, 1156696314);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t401mvek2js597h:stake:0', 'player:dd4t403s56cotlsfri', 'hand:dd4t401mvek2js597h', 100, 1800000000, 728750562);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t401mvek2js597h:stake:1', 'player:dd4t406jnrv8qfa2br', 'hand:dd4t401mvek2js597h', 100, 1800000000, 1506156791);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a047t5042d19ao:settle:1', 'hand:dd67a047t5042d19ao', 'player:dd67a047sqt5o34sqe', 200, 1800172800, 4148829144);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a047t5042d19ao:stake:0', 'player:dd67a055e0m0kdou07', 'hand:dd67a047t5042d19ao', 100, 1800172800, 1645538789);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a047t5042d19ao:stake:1', 'player:dd67a047sqt5o34sqe', 'hand:dd67a047t5042d19ao', 100, 1800172800, 1061589160);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a07ijcutcosg32:settle:1', 'hand:dd67a07ijcutcosg32', 'player:dd67a055e0m0kdou07', 200, 1800172805, 10880169);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a07ijcutcosg32:stake:0', 'player:dd67a047sqt5o34sqe', 'hand:dd67a07ijcutcosg32', 100, 1800172800, 2834956141);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a07ijcutcosg32:stake:1', 'player:dd67a055e0m0kdou07', 'hand:dd67a07ijcutcosg32', 100, 1800172800, 4121657888);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67aq5cs6ce4q1ibp:stake:0', 'player:dd67aq6t6msc9bvqv8', 'hand:dd67aq5cs6ce4q1ibp', 100, 1800172904, 2362195273);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67aq5cs6ce4q1ibp:stake:1', 'player:dd67aq1bqs0713tk3k', 'hand:dd67aq5cs6ce4q1ibp', 100, 1800172904, 3036270003);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67aq5cs6ce4q1ibp:stake:2', 'player:dd67aq5nu02prmcnau', 'hand:dd67aq5cs6ce4q1ibp', 100, 1800172904, 1857796323);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t403s56cotlsfri', 'house', 'player:dd4t403s56cotlsfri', 1000, 1800000000, 4053282172);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t406jnrv8qfa2br', 'house', 'player:dd4t406jnrv8qfa2br', 1000, 1800000000, 2645962857);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a0077prcslb7jl', 'house', 'player:dd67a0077prcslb7jl', 1000, 1800172800, 1718698184);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a03t1lom7jb5hd', 'house', 'player:dd67a03t1lom7jb5hd', 1000, 1800172800, 2990514955);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a047sqt5o34sqe', 'house', 'player:dd67a047sqt5o34sqe', 1000, 1800172800, 2384005053);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a055e0m0kdou07', 'house', 'player:dd67a055e0m0kdou07', 1000, 1800172800, 3042513686);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a06cclbtog34st', 'house', 'player:dd67a06cclbtog34st', 1000, 1800172800, 525541161);
INSERT INTO public.showhand_ledger VALUES ('start:dd67aq1bqs0713tk3k', 'house', 'player:dd67aq1bqs0713tk3k', 1000, 1800172904, 3915099935);
INSERT INTO public.showhand_ledger VALUES ('start:dd67aq5nu02prmcnau', 'house', 'player:dd67aq5nu02prmcnau', 1000, 1800172904, 208248842);
INSERT INTO public.showhand_ledger VALUES ('start:dd67aq6t6msc9bvqv8', 'house', 'player:dd67aq6t6msc9bvqv8', 1000, 1800172904, 518491339);


--
-- Data for Name: showhand_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_log VALUES ('dd4t401mvek2js597h', 'dd4t404a4f9tei2t5c', 'hand', 20833, 1798707098877639, 1, 1798707098877639);
INSERT INTO public.showhand_log VALUES ('dd4t404a4f9tei2t5c:day:20833', 'dd4t404a4f9tei2t5c', 'daily', 20833, 1798707102902861, NULL, 1798707102902861);
INSERT INTO public.showhand_log VALUES ('dd4t404mi9psk3f5oe', 'dd4t404a4f9tei2t5c', 'hand', 20833, 1798707098885575, NULL, 1798707098885575);
INSERT INTO public.showhand_log VALUES ('dd67a03r131aap2orj:season:1', 'dd67a03r131aap2orj', 'season', 20835, 1798707104177690, NULL, 1798707104177690);
INSERT INTO public.showhand_log VALUES ('dd67a047t5042d19ao', 'dd67a03r131aap2orj', 'hand', 20835, 1798707104165161, 1, 1798707104165161);
INSERT INTO public.showhand_log VALUES ('dd67a065kr5uitnp7o', 'dd67a03r131aap2orj', 'tournament', 20835, 1798707104364756, NULL, 1798707104364756);
INSERT INTO public.showhand_log VALUES ('dd67a07ijcutcosg32', 'dd67a03r131aap2orj', 'hand', 20835, 1798707104669640, 2, 1798707104669640);
INSERT INTO public.showhand_log VALUES ('dd67a0b4117obm4u8p', 'dd67a03r131aap2orj', 'hand', 20835, 1798707104352036, NULL, 1798707104352036);
INSERT INTO public.showhand_log VALUES ('dd67a1806b25st8iei', 'dd67a03r131aap2orj', 'hand', 20835, 1798707104691222, NULL, 1798707104691222);
INSERT INTO public.showhand_log VALUES ('dd67a1f41ro2j3o7am', 'dd67a03r131aap2orj', 'tournament', 20835, 1798707105195002, NULL, 1798707105195002);
INSERT INTO public.showhand_log VALUES ('dd67a223l6jg6hj36h', 'dd67a03r131aap2orj', 'hand', 20835, 1798707105195000, NULL, 1798707105195000);


--
-- Data for Name: showhand_notes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_notes VALUES ('chat#greeted', 'Ann', 'true');
INSERT INTO public.showhand_notes VALUES ('chat#greeted', 'Bob', 'true');
INSERT INTO public.showhand_notes VALUES ('chat#greeted', 'Cat', 'true');
INSERT INTO public.showhand_notes VALUES ('chat/Ann', 'dd67aq34rjer3bup4d', '1');
INSERT INTO public.showhand_notes VALUES ('chat/Bob', 'dd67aq34rjer3bup4d', '1');
INSERT INTO public.showhand_notes VALUES ('chat/Cat', 'dd67aq34rjer3bup4d', '1');
INSERT INTO public.showhand_notes VALUES ('counter', 'seen', 'dd4t401mvek2js597h');
INSERT INTO public.showhand_notes VALUES ('dd67aq34rjer3bup4d', 'clock', '[0.0,1800172904]');
INSERT INTO public.showhand_notes VALUES ('dd67aq34rjer3bup4d', 'shown:dd67aq1v7e7sbtvbfn', '[1,7,"dd67aq5cs6ce4q1ibp"]');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t403s56cotlsfri', '{"honours":[],"days":[20833],"cursor":1798707098877639}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t406jnrv8qfa2br', '{"honours":[],"days":[20833],"cursor":1798707098877639}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a0077prcslb7jl', '{"honours":[],"days":[20835],"cursor":1798707104352036}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a03r131aap2orj', '{"honours":[{"kind":"season_champion","player":"dd67a047sqt5o34sqe","at":1800172800.0,"of":"dd67a03r131aap2orj:season:1","cursor":1798707104177690,"times":1}],"days":[],"cursor":0}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a03t1lom7jb5hd', '{"honours":[],"days":[20835],"cursor":1798707104691222}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a047sqt5o34sqe', '{"honours":[{"kind":"season_champion","player":"dd67a047sqt5o34sqe","at":1800172800.0,"of":"dd67a03r131aap2orj:season:1","cursor":1798707104177690,"times":1}],"days":[20835],"cursor":1798707104177690}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a055e0m0kdou07', '{"honours":[],"days":[20835],"cursor":1798707104165161}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a06cclbtog34st', '{"honours":[],"days":[20835],"cursor":1798707104352036}');


--
-- Data for Name: showhand_packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_packs VALUES ('dd4t401mvek2js597h', 1, '\x78daed584b8fda3010bef767f84cab24e4652e1587bd2c5225246eab55e5d8cec6bbc1491d07b45af1df3b6320b01550ca6357aa40c2b29df1e7996fbe711e6fc4bed6920c48554b2d05e91166c9c04fbdd5ef9bd72305d3022c84086de8f9d3997c099e9b88260558eb769a49032b7a6426750b486f84976dd6d9872ccca9952ab01107fbdc54da4a8757548d851953555318f192358d4213cbb25276eb231567b367f95447be260b306f4bd9c02ed06d242b713f21f90b193c907103abefd1ab2106728fcd081153ec4df0c23d0e29f6466e0e9bb11b6233c1ab134449b137c4b9319a509c1b397877159b2136d4c1bb2db13776f0823ca273dc48a01286dc8fa9cfb8603ecb7c914479964779e4f1dcef8b20486894d2d0f3d2240d689a71e6c549e04b4afb619ce63c5a5284487e9c8b984b2f8bc3c48ba58c735c1b3146d3309521e4269011cb3dca32e14551900a4e139a2551c2f30cf645fa8464a2545a76398e31c78b2f6f6b1d34ccee1481d4d6306d91efba64af98f35586e2676d66e9af9c05994145b029e28ceeee7ec02843cf755b963dc20b5543e67c005c9cb561bf89625ed9b2c98dda6cf8fda8dd0cc4aff6e8fc705cbc5d619f86f687d3bbd01acb8cdd83b66203227a389f8fde45720822e7ac7603f018aa9a0c825e578cae9636a535eeead015cab02b55576e5091805654aeb4376b1fb7c801e196bb85d2d6b866bdcbf61a53b55afc3c70b239037778cd99b24a3f0192d7f31f77d489d77f5f278cef4b151c4b30079d6935434b5e20252008a6849b374c3572d9cd2bc3b1bb6477e3c4455cf0cf72e1180f8491f39d0e08c3e61ad3b24ef931681cee08f230a560a238dabe485993f7ceff03927f34926dcd3ef12c75b715e041fd1eabc5e09d0c7adee70bc1fbfc72b88c16d787ce7fabc5ad002fa2c5feed5c3c518b7fb9597537bd139212de92725a528e2538ba2ac12e982eba602bbce003296665b9d3870fa238be517c6d8a931bc5d7a638bd517c6d8ae9552986e094eec2f3d34d78d8ff0c8ab77d3893e25c69d514fb9c28aae53371f77808fbcaa62dddf796b9d27af551afc677ff00dff0357ecd7af88a6ffbf0772fff563e55462d9f33c17fb30cc320d84c1aa1b843332da2fdc4271f80c95e9db635dee13369adfb083186c1bc320dfa3d218bc5e237aa7be65f');
INSERT INTO public.showhand_packs VALUES ('dd4t400tstttnb5jni', 1, '\x78daed594d6fdb3810bdf7572c78560bead3922f8bf6d89c0ae416040145523537322550540d23f07fdf9951aad869acb8761aa48173604871388f338f8f94e83be6d7ad6673d6b4da6ac502263c9b8739bffffbc403b61056818552894f38f79df7de96e97fd680b5ed97a5766c0e663fb4edc1d31d93755f8ef68948aac26b13f954827de51aeb35f95b349d8727ae6996d092b5e83a83265e94b57e182fe552b6a9be6de3163a5b27a43792706ecd302f61ea3576d5628d53b91f187769261b5f7795c389f6d69bfa3eb228cf87c89458b379c4f33886ba16d01f6f3630a5bed61d2278b3849ccc2b51773a6065e36f3a2d1baba093835d4743ee60a8bc65f32b76b100a01c63f8da6181e9fc86cfbe625150137bbf61ed3335d1aea05eecb8c06797d8bcc0e625f65e60f1990a724f26d85be0b34b6ce6d44126042ed9354e4e3a0d5cb2582a5d443355c844f29887e5ac2a2321545cea2a15aa94bcac9428335ec56955143c17229d5542c9ac8a844ef28123f42455a2459c96320db350c75c884ae82cce75542a2ea26836d38a973acdd22c8f7595cc789a67499ee4a1aeaa7426d886d2ac6a638140dbd7f5e6c3ddcf05d809ffe4ead3d63b613de6799a612b96e8e75f464c0dfe032617a605ba42ce37478281b38fe183ff2f8dff27fc8901da70c8c0cba044bb28d161280e326af648773a63b2f7bfd2e085f37bbcddcf1ba67075fccc8393790c8e27077421454b7508107622907f30ea97d448822559919848a6243f525e310a96443c08769429a91b740e308b86f690474eafb7328d1bced3eba36f71e00efcf640d7f456dd4c6cd864000f03b612c61bfb1ddc45010fc2eb09fdc1bebac71d6c739ef2b46c7ea0a55c60be607109a368e777c2747aa8568d93581d487b803f119c9f047e12747812f414b2727af524b07262657109ec2cb92957120e533d1d0498d0b9c96eb5c693747bc6bfe189bf98a7e8604fbe77fb96fa2095c7797a5e7c876a283a6be82fd7d0ce3efdf634d4adc40b6968dad3b31a22a90c797a74808dafb197c79d43f159436f5b43cfbc88ecbeda1cb10092f30278d30be0501ed33fc4234d7f8c27da0a287a1526455d3f89fe0a4c1e01fd124c666726df0993b33393ef84c9fccce43b61b2f8434c4238c68e0185f94340587f5d26b7d15f99c903a1a7902b634db7d807be68b63e1dc72f1f00d55d5fd3b5edca588bf78fc04d8b578d31de275abc6ebffa88778b54449cd37da3d7df1b67868f2988c00d81e03fbf6a6ea87a8d3f9f38652479773d7abfc1b76f705bae2901e4057fe728b5f774f7398e86a81bd7615cd4dc6c36ff0399e9ab60');
INSERT INTO public.showhand_packs VALUES ('dd4t4053silfok577f', 1, '\x78daed594d6fe23a14ddbf5f31f23af3642784246c9e78cbb21aa9bbaaaa1cc72956831d394e11aaf8ef73af03297480c7239d4e55c12272eceb737c3f8e939817e256b52413626aa9654102c21d99b0946e7e7fd380ccb92ec0a228466e44e3a85155699ee22429c15ab78b5c5a3201b367a95b407a21a26af3de7ec44765e6a40a5d2cc0beb4463be9f1e6a671d0638d59c09da878d32834713caf643f3f12755916f5e3b3093318ac2d174e09cff3a4ba757155ad70a8e22b5cca7662138f857155535a05a3ad76aada7816a669e759c1576412d2348aa02d398eafd7b0a4b6920d3238b580984c4a5e353220b9710f8d1446173048c1aef1535e60aa7822933b326b80683687cb1423f9036f5374e916fb6e7d0bfb321c4dbd09f6fdc0d6145b37be0f8d33b49b622bc5cb0d8e4e3d9e07f0267e06dedee2b41bec9b616b26c83d2e4e5809b92469c2f228cbcb30cef2d138e3549699c8207d692ea248446336a254c4a2c8298b38932c8cc3328f25cf53368e8aa8cb1122f10442250a1667659c70162734e672948f0145d22ccac234942c1ac75192d1f158948c9622ce6832a24c26512cc9da87b9a8948604eab6aad67fbd6c0bb0e1ee60f549ed2cd70ee37c3ac39a2f10e71fe233d5e10744cc550de96294ae2f2403b0efec15ff5fe3beb12d0768c362c8df8725dc6709cf63b110517544baa723265af76b1a1cb7ee08da66ddb084bbcbe3135cee7430b804401782d7be0d0ec24e04f20f7afd76922cb60af5daf26abce90576dbeb72da2bcf4bdc2b74b65132d0cc8ddf43de80deef441a379cc3f5d1d638718f7e77a235ad2e1e4e6cd8de003a03b2e4ca29fd08702c08037a7f427fb0af1e81836dce79b48579464b31c77841717155f89ddf72d5c8ae591a2bb0d945fe957e207938887c10351d447d8ab9b0727990b8b07ca97d09ec96dc2928010f5379da0930f1cf4dd22c4101fb2bfe1f486c07e949ca0148e1d948aeb5c74abd938ad7d84e9c7af1f9001e12dfb91a0adf1471c0fe60190f231f56c8eccfed1dc334b4b74fbf97868655fea7d4d0db38bd9f86a2eb73e8733f87feeb4564efd5e68202185d37d14fbd899e9bc7f837e5d12fbff727dc7128fc904cf2aa3ac8fe0199bc80fa3d3239be66f28b6432b966f28b6432bd66f28b6432fb4d99047794ee1d62e9ab43d8fed84ceeb27f7026cfa43ec55c2aad9af931f2b9d9397ee9bf7c8054366de58f6d974aebcddf1e351e3446789ea8f1b8fd2e84e677b6b9f8f346271f8d55ddc794b378161910b7340fe08ded9cb288fe2c6da18487b72dc23fe0eb37c4205ff9087818fca32397cef933d02dd8d2d8c67fe36d41d7ebf54f7229a720');
INSERT INTO public.showhand_packs VALUES ('dd4t401d9vaj5j9mg8', 1, '\x78daed57dd4fdb30107fdf5f31f9399b12e7a376df98b4172a4d42e20da1c9b11d62489dcc715a21d4ff7d776e09b0d1c0da21f6b0aab21cdff97ebe8fdfc5b923feb6d3644eda4e5bad48448427f384c5bbdfe73822b5b00a3494ca7c16278aafc4757ecd97570cb4edb02cb52373505b693b80a53b229ba11cf5339155dc6b437d2e41bf72adf53ad8abdbdec38a6bdb253cc946f4bd41152fca468ffbf3ae4e4dbc5c363f5a0bc2ce09e98d0c3837667b2e619a5b1435e2168fb2db585c5bb7623f2a414b07d2c17ad3ec3ca38c6d3d53e296cc69ccd214e65a809c6e3670a4a1d13d2278b38498cc2bd1f43a2265ebbff75ab656813006bd3e6cb983adf286cc2fc8028fcf6b1816389ce270d2c3c050c030ba1c1f17383b47e919ce18ae9d04e560204871761ab6a1e01c55ce70e0b8768e2a67385be0da69900648149c28728987934e432e49c2a94805ad742a99a6859249322b4a5aa44cc665ae39cbe344888a277955164591085e669af22ce5b382c545b1cd115a9af12ac9692e5331634c0906868448d5ac2af299e6b9d65c978267bce432cfcb4a5126d42c669ae5b4985579453621ccaa3116126887a6d97cb8bb2fc05ef867ab4f5bef84f518e7e90c5bb1443b8baf5fbf9190ac2d4444646d3ac85812c79b03f1c0d8a7e401e24beb3f26f718400f8751ff3b28f4290a7d1d8a83a09a3dec9d0e9a1cfcef99f0c2f93dd676e786235c1c1e9fe870a7a3bf5105c00e29ba30071fa11f01efa391c56ce464a06d6062e0e903ebb6241c191bf8fc40c2c071e03dc0d46de824bf18bd7c146c6c3bcf97c8d0e1c627f08f37ba76b0eafb44db0e0ab01891b530ded82b309744348a2f275808dd758f3968763e585bb62bd49435c60bea4b1815fabf13a6d7db69d53a89d36de41fe08f04a72378d536ea0fb18f428e8f727b0a5939bd7e165839b1b6580163c5e1ce295312dea87ada0950092f4f72a375479e9ef80f2c25afb6e407b7af3eb7f5fdab772f33e6b5854f9f643f4ade2fffc9fb31eeb8d21bbbdbbf597afd5a1c537ac13bacb0674b2f34f5034b2ffd5f7a2f94de0b6fbdf13d1a52734006b2ff1998cec06b0399bf4920c3e1476fe82377e8db87f280cbc3147065ace9eb7dd8751b5a6930380e60cee97e68c2fd7f6dacdd7d4277785da505dc62f1cbed228b3e51f887ebaad757ad33a13ffd666ba59d32f2fe22bff9090271a9d4');
INSERT INTO public.showhand_packs VALUES ('dd4t4004vlbgbdtptg', 1, '\x78dadd574d6fdb3810bdefaf58f0ac2ca82f8bf2ad0bf492000b14c82d080a7e466c64caa5281b41e0ffbe33b423c769aca68e8362d707821667e69133ef0da547121e969acc49b7d44e2b92101ec83c6574f7fb8b26a4e14e8185524528282d56adb8132a2cc31d58bb6121b42773305b693740a44722db418cf6052f4c1db4cd4229c1def8ce051de3355d1fe089efba05fc932def7b8b26818b56effd7569bf2fe8b7aa312d2c2e3d97c1ca88736fb7fbe2b67dc0a5963fe056768eb36fceafd877c333e1617570c1b6bb93658c6d4fa6f803996794e539cc3587f562b3812d0dadee1121d805e4646e78dbeb84882e7cedb5ec9c82450a767d74790457794fe637a4c6ed5ff530301cae319d5f70b8c4854ff8ec13ceae7160b8701567385c36688c265f70768dc3259ad47188ab317c74c3bf0c873a068d1e7116d17a728b9b935e432d49562bc64b4d55c5eb8ad533268d32827221d29cd3dc144256262b53238da1b496c20891d525abeb527030d8d60823519e1ac1446a725a52a1b5cab954b52a8c2ed28cb3994ecb32af44ce2a3aab66b91459952a6698ac79c515d56413d3ac5aeba0806e68dbcd1f8f4f04ec7978957dda05cf5dc03c4f57d8f105c6b9fafcf91f128bb58548886cec122a9652ba39110f825da47b88bfbbf067fa8401f2f098f5f3a0648728d9db503c24d51e51ef74d2e4107eac44e03e1c89b6db376ce1e6f49d27a7a73639070b401d922fe31cce08fd089a4032aaf87a145c14eb56cafda835f5a4d3bd8aa34ea38ab7b2dda918609a2e769217416f9f251bdbceeb141996e87800ffdcd17783535f27da763480870959731bacbb8370699225f4764285d05d8f8483661762b445b7424bd960be805fdcaad8ff3db7bdde4e4de7254eb799dfc3bf133c1bc14dd7aa5fc47e17327dd7b1a79095d7eb578195e76b870c1819879e53a124dca87afa1060122f4fd2af4100873bfe8548e99b2385c11fe3e796dfa33076a71b15b317da0bc5bc95f8d921f17f23edffb3d41bbbdb39a977aff599a8371de9a7d47b79baf3512f3fa87e92febefaa7e7617d441aa1677be8d9c7b39eb7ed6bc8a792fe27f7ed788347529c50fbe2ff56fb73b79db726b2fc90441e32397b769cece35379c26bcb14b0b1cef6cd31eca68b4d3c061c0708e7753fb4f1cb636d9ddb7dbc2ff1453967f0fe8cdf8c37294d2e587291c537e5a0ef3a6f636bfc21d84a7b65e5d337c4e65f3530d217');
INSERT INTO public.showhand_packs VALUES ('dd4t402m6i584hgno7', 1, '\x78dadd57df6be338107ebfbfe2d0b37bc8b29dd879db857dd9c041a16fa594b124d7ba3a524e961b42c9ff7e3372eb6e7b49da4d030b9b07237946f3cd8f6fc6ca230bdbb5660be6d6da6ac51206812dd2923ffdfee2096bc12ad4502a0f3917ab9929cabcbdb36e8eda7658d5dab305aa3d683ba0a54726bba19ef473c89b2a6823422151bff1ce061dedb5ae0ff8c63bb7c29deca0ef0da904a83b3d9d9ff53964a551a67106856b0f32181971eecde817986e4ba20eb6e4caf3c17fac7f28ff6d40d41ea5830da67b8a4c94e51899822d5b085e6619ae35a03cdbedd0a5a1d33d2104b3c29c2c1ae87a9db0da85db5e4b67150a39eaf5f1c8231e95f76c71cd962d029514c3f79e1e94ce4b7af79d1e55dc92f492565fe296f4aa2825c192de5dd17649db2b922ee9f1253ea2f9a842d28ade5dd1b68c82a812c125bb21e7a4d7584b9649a52b315795cc25cf785acf9b5a00a8acd64d01aa96bc6e14d433de64455355bc0428e60d28396b04e8bc1c6b4496a4ca3564452d8b7496ea8c0334a06759a945ad3808319f6bc56b5dcc8a5999e9269ff3a29ce5655ea6ba698a39b05d4cb3ea8cc502daa1eb767f3c3e13b087b0977dda060f36509e8f57d8c28aec2cbf7dfb9bc5628d100993ad5963c552ce7727e2a1b18bf405e2ab0b7fa6cf18d81e9e8a701e14f11a457c0cc56352cd81ee3d9e343984ff5722800f07ac3df98d2e5c9fee79728e5226a7d707bb43c23aae31469c47380492a98b634fc6b68dcd155b2a366b6cc2d87fd5d4b6b195c7b69d9a35f638763bc2b42e4e9237466f7e48368d9dfd1419d674f015fc8f07bd1bacba3d32b6a302be4cd8064c30f60ecd898427e9cd912ec4e97ac01c0ebb10f3b4720fa4295bca17f20b8c8af3df83e9f5b86c9c97b41c8bf602ff4970fe29f04f41a71374e33af593c8c78095d79bbdb8cac3c612038871a34564dc315312bfa8fa78fa50257e3cd9bdd66bf6dae39fb0243e6c290cfe103f477ebf8deefd8ef928f1c51be2ff42daff3ad27f8e7a97537170ba9d8b7afd06ce44bde396dea51e31ec29ba37c37abab85d9d3673b3df8d7ad0a18109ba2a5fb0697d085c9c296e44df8b7d2aefdff9e42e275e54af274f63ace9db435eb76e7fd378dd0f5dbce96d8cb5745fc1d0d67435111c57962ee9d7177417b91049ca45bc9d047de7bc19e98881fb679361e36ee3fe86fe70796564b4ec07b27c4bfea32bf536662ddaa07f46b50e21de93a6d3982ae77b8a296e77bbdd7f474420c2');
INSERT INTO public.showhand_packs VALUES ('dd4t406saorkof36cr', 1, '\x78daed584d6fdb3810bdefaf58f0ac2e44ca92285f16e9313905c82d08028aa26ac232e952540d23f07fdf19caf157636fd672ea2e9020106871f866e6cd3c9ae60bf1cbb9226362e7caa88a44447832a63c5efffd154764224c05165535f2a3386b8575535b279974606dba59a91c1983d90f653a407a21b2e9ca8dfd488ceac22bcd7c2ac1be76d67815f026b6f5f0c6593b834fb2116dabd1c48bb2519bf5b44cbf6753556a9d4c6172ee84f45a063f53ddc72574b3c4a9462c3194f5c2a44d33697dd3d64ec36c67bc6ed69931cefbcc2ab1246316f32481b11230cf562b08a96b548b1ebc9e0127e35a34ad8a4869fd73aba435154cc660d786252fb0544ec9f891dc61f8c5041e77f8b8c5c74d0b0f8e131cd92df0e31d8e1e70f61e471cdfdd04e300106671741b96e1c4039adce3a3c0770f68728fa33b7c771b66834b9cb8a9c81306279d825a125a30910856ab4472c5b24a529a6725cb122ee33255054f632a445dd0b42eb32ca3a228478a15a3a4c8331e67595f2344ca8b9aa62c9589c839af04072021922aafb3345745aa54a14a518c8ab290695ad615e3a2ca63ae78cab2bc4e6bb20a34578d365040d335cdea8f97d7066c857fb3fb94f14e188f3c9faeb01133c4f99b844af5f81191133d8772d1385e9de90cc0bed02dfe57ebffa4af3e401b0e29bf8c17b6ef85bdcf8b0346f511e99e664c76fee73278e1fc11b475dc10c2e3f9fc44e7271d0d6e01d08514f3308604612702c5471bfdf28d1a836083068342b77aebe5b7d16a50f2567e41dda0787033b1610f39007dda611a379cb7fba39be3c23df7bb0b9ded4cf57c62c30e06f032220ba1bd36df008e462c8a9f4ee80ff6d52370b0cdf98036b33fd0524e902f682ea1abb0f33ba15bd50f6beb240e7be6b7ee073a67839c0f721d0f727dca73e5d4e24dc795130b832db0d772a7a0247c99aad3498049f8de2453a5e6643fe2ff80447790da851880c4de1d93efdcb156efa512780a1aeb79da175f20f0407cefd5103b68e2885eb18d87391fd6c8f47a7bc7300dededd3bf9f8686215d5043873c5d4e43c9a7867e6f0dfdcb4164ff687346038c0e2a10b12bd66098f381a7a0eb35fe29cfefad63fa41750ce16ff2613b09b15f51c9da36d5950a299ae6cdbc3fb890d97e21af5ac6ff3995f9279597a2927f5279292a8b0fa11292d166930ee5db7470fc2ba9dcf57d2695b536ba9d1c733eb1fdaf073cfcf6a878f805a7aaed9a7073b7d0c6ac6fbee778d7c46288d5e08deb2385e117f8a7711c2e9cbcfa669dee4fd310bf7b850ce327bc3977959601d57588fa8c072f802b97a1810d7ed997cafb70f3750f1f16d6b598c40359ad56ff00bf3c07ff');
INSERT INTO public.showhand_packs VALUES ('dd4t406irou7cbhjmf', 1, '\x78dadd564b6be33010beefaf58747617c98e5fb965a19704160ab995b2c8925cab7564af2c278490ffbe334ae23e93ed9385fa60c6d2e8fb34a36fc6da10b76e151993a65546491210eec8986574fffca001a9b891e021e5c88d68a26dd3a7a2a86e1625789b7e51284bc6e0b654a607a40d11755f0cfe233e2a73a774e86201fea56d8c531eaf6a3a0723b66916f0256ade751a5d1c2f6a35ac0f6b2b74bba0acb846bed672e1b4f03cb77ab72faeeb354ed57c8d5b396cf4c6d865f6a7e4616161b6374ed7fbc8c22cdb4526f99a8c439a4511d88ae3fc760b5bea6bd52183d30bc8c9b8e475a7025234ee77a74463244c52f0ebfc920d2c15b7647c49661d10cd2a784d309317f8996148731c9b7b0bc7729ccdbc0b8e5da035416beac7d03947bf095a19bea6383bf1781ec0bbf815f839c765531c9ba13513e40a3727ac82b32459ca8a282fca30ce8b519273aaca5ce4695a6685882211256c44a988852c288b38532c8cc3b288152f32964432da9d1122f1145225248bf3324e398b531a73352a124051348ff2300b158b92384a739a24a264b414714ed311652a8d6245b63ecdb2d6060ed0f475bdfdb63908b0e3ee59f529e32c370ef37cfa840d5f20ceecfcfc17f187b5a30888a8740b27c628ddbe910fc0ced81dc5cfc67d67070e280f8b59ff1896f0214bf832160b49d547aaf774d244ef9e9e84e3d61d41dbef1bb670f9f6fc046f0f3af80815407508de7a1b62847e044d2018aa785798f250a7bec27c4d4e87329b0fd53919eacf17baafd3d9be9e81a66a7c2779047a752fd9d8769e9748dfe2c207f4f717421b36f2f789b6ed1d6030202bae9d36d700c78230a05727aa10baeb11386876cea32d9a257a8a0af305fae25afafe6fb9eed4ce2c1b2bd0dc65fe8efe9de4e1405e36b57c25f7bb98e9bbc23ec52cad5a3d4b2c2d5f19af8083e270e52928017f54753a0870f13f4f72ab544b1eeef81548ecc548aeb7c7f4b9d7f7a3e8fe5d312f157ef8e0f403f6ffce9f7d4cc579a6813ab9a34e3e5ff5bcae9f63fe34d10f7df54b8afe71741f27fae86b8b9e6577dc687fb2ecdff09b39455c6aa3bbea1877d578e97bc0e1057056757ded6f8a2b6d0cde7c203b2d5e6c22a8448377fccbb32c6034380bfdcdc6a9ebc66a2fa827604b65a516873bdff62f8ace1c93');
INSERT INTO public.showhand_packs VALUES ('dd4t404mi9psk3f5oe', 1, '\x78daa5534d6fdb300cbdef67e81c0c926ccb522e430fbd34408100b90d3be8839addcab26bc9018220ff7da2d7a618901cb6f94090e2e37b34299d493e4d40b6649c2082231ba233d93249dfbfaf74433a1d5d413857e79ad643afa6f45af96684828ecb6060265bbe2147884b613a131b16f389d7b557197a9e1b5bf07e1e638695af1b532e27f3380e25b241a7d423246b13e05adff4c21c5fe0e7d4b0482e05be044845a5b80974403d07f6956cbf933db6ff84147b340fa998039a1d26147a4f1d1a0cf7e83d204ea277c033b942d0a835bb962164b7926242aecc9895983d6078c05061b85bd53af2039bb33364fc0dd54a10d482d014eac60277a23550b1b62dc30151d38a716abda31aaca1d26b2914138ccaaa55428adf234226a90a49ad9833ba52b2115650c12cf735e5554b5b61bd00a5bcf2b5351cb8a2b471a6d1a6f18c575455383e07da853ec275c702777cf972feb80749e79b9700629e75cc38ef29e813eefc7d43552aad8c39243ff77823f4803cdf8a6bb0edb884b021b6eba7b2b6d2d3e5bfc4c44b9c8ff2cd6b6ee64fb1dde3e3f34d3dc6fe140ce06f2bfe8dcc0c3a8df183ed1fd8ef4fec2ef571ecdd9de779ad8161ca2772f905c6ca159d');
INSERT INTO public.showhand_packs VALUES ('dd4t4038nd8bj4kb6c', 1, '\x78daed584d6fdb3810bdefaf58f0ac2e44eac3946f5da097185820406e4110502455b196292f49c53002fff79da11c27e9da4eea383d3908085a1cbe37f36686fa782461bdd4644afaa5b65a91848840a694a7dbbfbfd284b4c22ab0502a0f799a71ab78fd239fd7a5046b3b2c6aedc814cc1eb41d00e991c86ea877f6b9c89b2a68c34281f68deb6dd011afed7d802baeef17f04b76c27b832641d49d7ededfcd1f6891f35ee6e8ddd209198c8c3c7333fa254cb7c6a54eacd195edc6f287750ffcdf46b0dac1ea6083e9b69131cec7c8945893294b7996c15c0b582f361b7069e8b447866016a0c9b4119dd709a9fb70efb5ecad82c514ec7cdcf2085be59c4c6fc9550b44d71e86af38e371c09f15ba7e83c1ddc4551c66b83ac36b1c87eb6882c3571c66385ce34285765738bbc26b1c87ab081a57235e0440bb9b08eac91d3a279d865c923ccfcba292aad14aa43997aace04a742505e515a97592d98acb332cd042d44a5759a6a5e5439ade564226525c61c2192e6794eb392a6296f265991d5e5a44965a3aa46f2892879a3f2accc182b9566b2e069936b2e2b460b2a299bd08a6ca2ccaa3316126887aedbfcf1f854805e84bdd5a76d70c206d4f97886ad5820ceecdbb77f484cd6489110d99a25640cdcde9cc807605fe833c5df7df8933e71407b38ccc97958d86b16f63e1607a29a03dd7b5c343984ff672208170ea06dfd06176e4fd72739472a93d39583ee906219e710239c47700824bb2e8e7d3af34fad1c9b30b6636cc2d87fb1eb62dbc6f68ebdcb77fd1c8f01686fa069fb7892fc047af7426c3c76f697c8b0c48dafe85f6e74fd60d5fd91633b1ac0c584ac8409c67e07389ab024bd3bd28570ba1e8083c32e44b445ff80964ddfc5035918158f7f278cd7e3b4e99dc4e998b367f60f72b31db76c3157bf46fe21eaf443d4c79895d3abbdc4ca8995c50ac08a1b11a1e28e4149b8a3eae3418049bc7912bf820678edf12f20b1772385c11daacfb1beb131c6e8aefdab8e898d36db36da2985cf2ea5f7e1d2f3bbd26bcf567a73adcf547ac791de2cbd9fa33b5fe96597d27ba3f4deb8ebcd76a702de474fc8407ec9c0f10cbc57c8e253848cceefa2612fc261bf414ad1757bb93f59caf222e5b9a49c5ca43c9794fc22e5b9a4ac3e454a08c6d85d38943f8783f3df29e54bee13a56c8c35be3d44def6fb5f799cf643173f96ac8cb5dbef8d4b7cbb67290865f13bd72d85e917f887b7faf8821ff4f7de99f1890efc774f90717e87df2b9d3232a2ba0151eff1d903e0ea35bed60c061f506a1d42fcc4804f83abde790ca2259bcde63f559e49cd');
INSERT INTO public.showhand_packs VALUES ('dd4t4014enuqdce3s4', 1, '\x78daed584d6fdb3810bdf757143cab05f5654bbe2cb2c7f45420b72030f8a588884c7949aa8611f8bf7786722c3b1b6b53db69b6408280a0c5e19b9937f368998fc4af978acc48bb5446491211e6c92c2ee8f6ef2b8d48cd8c040b29339fd13853a6fb470a95ba0cac4db7e0ca921998fd8005407a24a2e9f8ce3e6359557aa5139f0bb0af6c6bbc0a7875eb3c3cb16dbb804fa261ce6934f18c376af0c7976dee9d94bc417f4bcb84d722f879d07d5c4c376b5c6ad81a43d96e4c5d3e11ad6f5c6535ac76c6eb669b5952147d6692adc92ca1459ac25c3158cf361b08a96b94430f5e2f809359c51aa722c25b3f774ab446c222053b17b63cc256f14066b7a4c4f0bf39180a1c6e90ceef385ce3c2153ebbc2d90d0e052e7c0b331cae6b344693ef38bbc1e11a4dca3084d5001fb6e1c702873280861d6116bc397287c109aba096242965c17245e59495d3a29c14a29215a78cf3386534ad322ea65592c795a82a4a4bc12bce93322fca32e70c0cfa1a21126571c50b1e5729cd29574aa64cc8526695cae284151315e7793ae56931a593e924153c99c6b2a80a51b2299354914da05936da40014dd7349b4f8f4f0de8987fb1fb94f196198f3c8f57d8b005e2fc4542a57afc88885a2fa15c31a59b139d01d89778c0ffbbf59fe3271fa00d8b945fc64b72e825799d170b8cea23d21d674c74fedf65f0ccfa2368dbb82184dbd3238f4ea7363abb054017822dc31c12849308e41fedf47bb3935a90692f62b753997c52e8a0dfa0d0a0df5eb05bfd829bba0d67c833d0bb3da6f1c079b93fba256e3c70bfbfd1b69d91f391033b18c0c388ac98f6dadc035c1c2511bd1bd11f9cab47e0e098f3016dd1fe404b51235fd05c4ccb70f25ba69deaa7556b054e7be607f7673a4fce727e966b7a96eb31cfd2aad58b8ea5652b832d70d072635002be4cd578126012be37895b81020e23fe05a4f86248c91ed283522348beb3c75abd97caa0b19ea79df806029f89efb51a4a3e34f4876be8e09cbe9486c6fbf55734741ed20535f49ca7cb69283de8a30854f47ebd74a6f33305fc7ef21dd5d07fbc881cbeda9cd000d94703fcaf1be0b575ccdfa88e21fc5d3ec95e42c9efa864d536f29d0ac99ae6c5bcdfb89093c342be6b19ff702aa71f545e8acae283ca4b5159be0995908c36bb74e2624807e7bf93ca7ddf27525969a35d7dcc79dd0ebfc07bd4abf0566c95eb9a7073b7d2c66c6fbe9778d7945088d5e08deb6d0cd32ff01f531a2e9cbcba6fadeedfa6fdaa9d430ef609b6d6f7f55ce055d71d5ea15ba94580b71dc2cff10d0c70f93a301080f0ae9b2befc335d8004756ad7598d880b8d96c7e028fe81648');
INSERT INTO public.showhand_packs VALUES ('dd4t403meoa0s9chtj', 1, '\x78daed574d6fe33610bdf757143c2b05a92f53be14db637c0a905b102c28925ab1914983a4620481ff7b67e8d81b6763edaeed222db03e0c6871f81e39336f243e93f8b4d2644edc4a5bad4846442473c6e9cbef0f9a915e58051e4a95b1a4c5523b414323fbf83778db71d96a4fe6e0f6a8ed0848cf440e63bbf72f45d935519b3c5612fc3bef6cd409af7721c213efdc12fec9418460d0258a76d0fbf5b429e238b8b10e5509932b2f643432f13c98edbe84199e706a104fb895dd4643554b1787d07903b3a38d66783959cef9f6644a3c91794e7951c0580b98af361bd8d238e8800cd12c2126f34e0c4167a475f173d0d259059314fc425af20c4be50399df91eb1e886e02984f38e2c9e0df06037b8b87bb4db3681638bbc0671ccd4d7241f309cd02cd0d4e34e8778da36b7cc6d15c27d0349bf01200fadd26d040ee7173d26bc82529cbb2ae1aa93aad042db9546d21381382f186b1b62e5a91cbb6a8692158251aad29d5bc6a4ad6cad94cca466c7384489a97252b6a4629ef664555b4f5aca3b2534d27f94cd4bc53655117795e2b9dcb8ad3aed45c3639ab9864f98c356493c2ac06632181761c86cd6fcfbb020c22be5b7dda462f6cc4384f67d88a25e2fc4952a6b6f81991bd5941ba60cf9b13c900ec8a7dc5ffcbc5dfd98e03b4e131219761c90f59f21f63f110517344bad3119363fc360d51f87804ed65dfb085bbd3e3939d9dc7ecf4b0812ea458a5311c103a11c83fdbeb3729741176224ef24b424cf24bca4b7a4b824dc24eaae57b25a70600c2069adea51ef206f4fe55a4b1e1bc5f1fe30a171ed0bf5ee8dd68d5e789869d1ce06146d6c24463bf001ccbf28cde4fe80ffaea1138687331a12ddd237aca1ee305c5258c4a9ddf0b13f476d8392f71b84dda57fa33c9f3b3c8cfa2a667514f312bafd7ef122b2fd6164be0a0e4a6a024bc4cf5f421c025bd37495883020e77fc1348f9c590d82ba407ad2790e2e88f95fa562ab7fb57e14d38105f0ae06217c0133494ffd2d0ff5d43affbf4a534345daf3fa3a1f3902ea8a1b771ba9c868a5f1afa6f6be83b1f22879f36271440f9260319fbc01c9c477e5e16d8c715fe14f38fe6b1fa97f2d8b9417d541a4fe09e22ee8c35a13fc6ddbbf44e4a807b03705e877148f7c1b5b1162f3690ec15de616ab8dae02dfeee2acfcaec2a4f1798a8bf386f5277fe06ea517b65e4ee5eb7f9078c984227');


--
-- Data for Name: showhand_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_players VALUES ('dd4t403s56cotlsfri', 'dd4t404a4f9tei2t5c', 'forgotten:dd4t403s56cotlsfri:dd4t403s56cotlsfri', '?', 0, 0, NULL, false, 'dd4t401mvek2js597h', NULL, NULL, 1, 0, -100, false, true, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd4t406jnrv8qfa2br', 'dd4t404a4f9tei2t5c', 'Keen', 'KEEN', 1100, 0, NULL, false, 'dd4t401mvek2js597h', NULL, NULL, 1, 1, 100, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67a0077prcslb7jl', 'dd67a03r131aap2orj', 'c', 'C', 1000, 0, 'dd67aq5atkrjknrvhd', false, 'dd67a223l6jg6hj36h', NULL, NULL, 0, 0, 0, false, false, NULL, 'dd67aq1v10klj4gre0');
INSERT INTO public.showhand_players VALUES ('dd67a03t1lom7jb5hd', 'dd67a03r131aap2orj', 'd', 'D', 1000, 0, NULL, false, 'dd67a1806b25st8iei', NULL, NULL, 0, 0, 0, true, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67a047sqt5o34sqe', 'dd67a03r131aap2orj', 'a', 'A', 1000, 0, NULL, false, 'dd67a223l6jg6hj36h', NULL, NULL, 2, 1, 0, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67a055e0m0kdou07', 'dd67a03r131aap2orj', 'b', 'B', 1000, 0, 'dd67a18ktsce786674', false, 'dd67a07ijcutcosg32', NULL, NULL, 2, 1, 0, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67a06cclbtog34st', 'dd67a03r131aap2orj', 'e', 'E', 1000, 0, 'dd67aq5atkrjknrvhd', false, 'dd67a0b4117obm4u8p', NULL, NULL, 0, 0, 0, false, false, NULL, 'dd67aq1v10klj4gre0');
INSERT INTO public.showhand_players VALUES ('dd67aq1bqs0713tk3k', 'dd67aq34rjer3bup4d', 'Ann', 'Ann', 900, 100, 'dd67aq5cs6ce4q1ibp', false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67aq5nu02prmcnau', 'dd67aq34rjer3bup4d', 'Bob', 'Bob', 900, 100, 'dd67aq5cs6ce4q1ibp', false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67aq6t6msc9bvqv8', 'dd67aq34rjer3bup4d', 'Cat', 'Cat', 900, 100, 'dd67aq5cs6ce4q1ibp', false, NULL, NULL, NULL, 0, 0, 0, false, false, 'web', NULL);


--
-- Data for Name: showhand_practice; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_practice VALUES ('dd4t4004vlbgbdtptg', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798707099715650, 1800028800, 20833, 4, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t400tstttnb5jni', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798707101312527, 1800028800, 20833, 3, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t4014enuqdce3s4', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798707101860528, 1800028800, 20833, 4, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t401d9vaj5j9mg8', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798707099260072, 1800028800, 20833, 2, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t402m6i584hgno7', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798707099564396, 1800028800, 20833, 3, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t4038nd8bj4kb6c', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798707099954012, 1800028800, 20833, 5, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t403meoa0s9chtj', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798707102407779, 1800028800, 20833, 5, 4);
INSERT INTO public.showhand_practice VALUES ('dd4t4053silfok577f', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798707100140616, 1800028800, 20833, 1, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t406irou7cbhjmf', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798707098887157, 1800028800, 20833, 1, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t406saorkof36cr', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798707100789771, 1800028800, 20833, 2, -100);
INSERT INTO public.showhand_practice VALUES ('dd67a03vgaaf67qu4l', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798707103036919, 1800201600, 20835, 1, -100);
INSERT INTO public.showhand_practice VALUES ('dd67a055jmktfpq5ab', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798707103768411, 1800201600, 20835, 2, NULL);


--
-- Data for Name: showhand_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_receipts VALUES ('rlast-e0959ad7e0e89adbde74', '2bdf202a7183356e', '{"table":"dd67aq50m6vtmqh90m","hand":"dd67aq5atkrjknrvhd","version":9}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('r3ebd2a7e4d214-24e010ab4dae74b64435', '1ae9e764372510fd', '{}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('rb98b8fce74336-ec0c562151ad51e58cf6', '1cf10ffc1aa37f17', '{}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('r2d8a7f6fcaf60-117552b86ba65633d545', '0ca872791be8c782', '{}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('r1fa34a1abdf14-7d75a5feab4eb7c3f9dc', 'ec5385b0341d998f', '{}', 1800172904);


--
-- Data for Name: showhand_results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_results VALUES ('dd4t403s56cotlsfri', 1, 'dd4t401mvek2js597h', 1800000000, -100, false);
INSERT INTO public.showhand_results VALUES ('dd4t406jnrv8qfa2br', 1, 'dd4t401mvek2js597h', 1800000000, 100, false);
INSERT INTO public.showhand_results VALUES ('dd67a047sqt5o34sqe', 1, 'dd67a047t5042d19ao', 1800172800, 100, false);
INSERT INTO public.showhand_results VALUES ('dd67a047sqt5o34sqe', 2, 'dd67a07ijcutcosg32', 1800172805, -100, false);
INSERT INTO public.showhand_results VALUES ('dd67a055e0m0kdou07', 1, 'dd67a047t5042d19ao', 1800172800, -100, false);
INSERT INTO public.showhand_results VALUES ('dd67a055e0m0kdou07', 2, 'dd67a07ijcutcosg32', 1800172805, 100, false);


--
-- Data for Name: showhand_rivals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_rivals VALUES ('dd4t403s56cotlsfri', 'dd4t406jnrv8qfa2br', -100);
INSERT INTO public.showhand_rivals VALUES ('dd4t406jnrv8qfa2br', 'dd4t403s56cotlsfri', 100);
INSERT INTO public.showhand_rivals VALUES ('dd67a047sqt5o34sqe', 'dd67a055e0m0kdou07', 0);
INSERT INTO public.showhand_rivals VALUES ('dd67a055e0m0kdou07', 'dd67a047sqt5o34sqe', 0);


--
-- Data for Name: showhand_seasons; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_seasons VALUES ('dd67a03r131aap2orj', 1, 1800172800, '[["dd67a047sqt5o34sqe","A",100,1,1],["dd67a055e0m0kdou07","B",-100,1,0]]');


--
-- Data for Name: showhand_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tokens VALUES ('46524fc3c21ffd24102149bebb85d0caebd10787e83b6867de3ef5ef792863f0', 'dd67aq34rjer3bup4d', 'dd67aq6t6msc9bvqv8', NULL, 1800172904, 'code', 1800172904, NULL, NULL);
INSERT INTO public.showhand_tokens VALUES ('734ad5c5970bbbd4911e13df2a15e8149dc31aceea18600f779ac1c231ed340a', 'dd67a03r131aap2orj', 'dd67a047sqt5o34sqe', NULL, 1800172904, 'member', 1800172904, NULL, NULL);


--
-- Data for Name: showhand_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_totals VALUES ('dd4t403s56cotlsfri:all', 'dd4t404a4f9tei2t5c:all', NULL, '[1,0,-100,0,1,1,0,0,26214404,["Tc","Kh","8d","As","Ts"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t403s56cotlsfri:d20833', 'dd4t404a4f9tei2t5c:d20833', NULL, '[1,0,-100,0,1,1,0,0,26214404,["Tc","Kh","8d","As","Ts"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t403s56cotlsfri:s1', 'dd4t404a4f9tei2t5c:s1', NULL, '[1,0,-100,0,1,1,0,0,26214404,["Tc","Kh","8d","As","Ts"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t403s56cotlsfri:w2976', 'dd4t404a4f9tei2t5c:w2976', NULL, '[1,0,-100,0,1,1,0,0,26214404,["Tc","Kh","8d","As","Ts"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:all', 'dd4t404a4f9tei2t5c:all', 100, '[1,1,100,0,0,1,1,200,28311555,["Qh","Qc","Ac","Jh","9h"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:d20833', 'dd4t404a4f9tei2t5c:d20833', 100, '[1,1,100,0,0,1,1,200,28311555,["Qh","Qc","Ac","Jh","9h"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:s1', 'dd4t404a4f9tei2t5c:s1', 100, '[1,1,100,0,0,1,1,200,28311555,["Qh","Qc","Ac","Jh","9h"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:w2976', 'dd4t404a4f9tei2t5c:w2976', 100, '[1,1,100,0,0,1,1,200,28311555,["Qh","Qc","Ac","Jh","9h"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd67a047sqt5o34sqe:all', 'dd67a03r131aap2orj:all', 0, '[2,1,0,0,0,2,1,200,30408708,["Ac","Tc","Ks","Qc","As"],2,1,0]');
INSERT INTO public.showhand_totals VALUES ('dd67a047sqt5o34sqe:d20835', 'dd67a03r131aap2orj:d20835', 0, '[2,1,0,0,0,2,1,200,30408708,["Ac","Tc","Ks","Qc","As"],2,1,0]');
INSERT INTO public.showhand_totals VALUES ('dd67a047sqt5o34sqe:s1', 'dd67a03r131aap2orj:s1', 100, '[1,1,100,0,0,1,1,200,30408708,["Ac","Tc","Ks","Qc","As"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd67a047sqt5o34sqe:s2', 'dd67a03r131aap2orj:s2', -100, '[1,0,-100,0,0,1,0,0,26214404,["Kd","Td","8s","Ts","Jh"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd67a047sqt5o34sqe:w2976', 'dd67a03r131aap2orj:w2976', 0, '[2,1,0,0,0,2,1,200,30408708,["Ac","Tc","Ks","Qc","As"],2,1,0]');
INSERT INTO public.showhand_totals VALUES ('dd67a055e0m0kdou07:all', 'dd67a03r131aap2orj:all', 0, '[2,1,0,0,2,2,1,200,47906818,["Ac","Qd","Ad","Qs","Jc"],2,1,0]');
INSERT INTO public.showhand_totals VALUES ('dd67a055e0m0kdou07:d20835', 'dd67a03r131aap2orj:d20835', 0, '[2,1,0,0,2,2,1,200,47906818,["Ac","Qd","Ad","Qs","Jc"],2,1,0]');
INSERT INTO public.showhand_totals VALUES ('dd67a055e0m0kdou07:s1', 'dd67a03r131aap2orj:s1', -100, '[1,0,-100,0,1,1,0,0,25165827,["Qs","9c","Ah","Js","9h"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd67a055e0m0kdou07:s2', 'dd67a03r131aap2orj:s2', 100, '[1,1,100,0,1,1,1,200,47906818,["Ac","Qd","Ad","Qs","Jc"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd67a055e0m0kdou07:w2976', 'dd67a03r131aap2orj:w2976', 0, '[2,1,0,0,2,2,1,200,47906818,["Ac","Qd","Ad","Qs","Jc"],2,1,0]');


--
-- Data for Name: showhand_tournament_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 1, 1, 1884084148, '{"type":"opened","at":1800172800.0,"id":"dd67a065kr5uitnp7o","club":"dd67a03r131aap2orj","number":1,"room":"classic","rules":{"min_chips":3},"chips":1000,"prizes":[],"level_seconds":300.0,"starts_at":1800174601.0,"place":null,"tables":40,"series":{"weekday":null,"hour":16,"minute":30,"chips":null,"unentered":0,"follows":null}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 2, 1, 1628016410, '{"type":"reminded","at":1800172801.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 3, 1, 3564003493, '{"type":"entered","at":1800172801.0,"player":"dd67a0077prcslb7jl","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 4, 1, 2241324078, '{"type":"entered","at":1800172801.0,"player":"dd67a06cclbtog34st","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 5, 1, 3392242776, '{"type":"started","at":1800172801.0,"busy":[],"level_ends":1800173101.0,"unmoved":["dd67a0077prcslb7jl","dd67a06cclbtog34st"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 6, 1, 2151689040, '{"type":"seated","at":1800172801.0,"table":"dd67a088gvb94ge6hp","players":["dd67a0077prcslb7jl","dd67a06cclbtog34st"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 7, 1, 1121623739, '{"type":"went_silent","at":1800172801.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 8, 1, 1091600475, '{"type":"went_silent","at":1800172801.0,"player":"dd67a06cclbtog34st"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 9, 1, 3315442357, '{"type":"paused","at":1800172801.0,"until":1800173401.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 10, 1, 836231433, '{"type":"hand_ended","at":1800172801.0,"table":"dd67a088gvb94ge6hp","net":{"dd67a06cclbtog34st":2,"dd67a0077prcslb7jl":-2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 11, 1, 2453595723, '{"type":"delayed","at":1800172805.0,"seconds":4.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 12, 1, 1730834507, '{"type":"came_back","at":1800172805.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 13, 1, 1614712722, '{"type":"resumed","at":1800172805.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a065kr5uitnp7o', 14, 1, 614834744, '{"type":"cancelled","at":1800172805.0,"reason":"admin"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 1, 1, 3088599154, '{"type":"opened","at":1800172805.0,"id":"dd67a1f41ro2j3o7am","club":"dd67a03r131aap2orj","number":2,"room":"classic","rules":{"min_chips":3},"chips":20,"prizes":[300,100],"level_seconds":30.0,"starts_at":null,"place":null,"tables":40,"series":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 2, 1, 2998761704, '{"type":"entered","at":1800172805.0,"player":"dd67a047sqt5o34sqe","name":"A","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 3, 1, 510967023, '{"type":"entered","at":1800172805.0,"player":"dd67a0077prcslb7jl","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 4, 1, 1199405467, '{"type":"entered","at":1800172805.0,"player":"dd67a03t1lom7jb5hd","name":"D","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 5, 1, 2670358221, '{"type":"entered","at":1800172805.0,"player":"dd67a06cclbtog34st","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 6, 1, 899990375, '{"type":"withdrew","at":1800172805.0,"player":"dd67a06cclbtog34st"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 7, 1, 1074857866, '{"type":"started","at":1800172805.0,"busy":["dd67a047sqt5o34sqe"],"level_ends":1800172835.0,"unmoved":["dd67a047sqt5o34sqe","dd67a0077prcslb7jl","dd67a03t1lom7jb5hd"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 8, 1, 3270690567, '{"type":"seated","at":1800172805.0,"table":"dd67a1dvkou575tggf","players":["dd67a03t1lom7jb5hd","dd67a0077prcslb7jl"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 9, 1, 548093543, '{"type":"arrived","at":1800172805.0,"player":"dd67a047sqt5o34sqe"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 10, 1, 3390629022, '{"type":"went_silent","at":1800172805.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 11, 1, 41860495, '{"type":"came_back","at":1800172805.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 12, 1, 97339064, '{"type":"retired","at":1800172805.0,"player":"dd67a03t1lom7jb5hd"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 13, 1, 2586712106, '{"type":"hand_ended","at":1800172805.0,"table":"dd67a1dvkou575tggf","net":{"dd67a0077prcslb7jl":2,"dd67a03t1lom7jb5hd":-2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 14, 1, 865212147, '{"type":"placed","at":1800172805.0,"places":{"dd67a03t1lom7jb5hd":3}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 15, 1, 3108311493, '{"type":"delayed","at":1800172808.0,"seconds":3.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 16, 1, 1225109444, '{"type":"seated","at":1800172808.0,"table":"dd67a21kahh4tia4nh","players":["dd67a047sqt5o34sqe","dd67a0077prcslb7jl"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 17, 1, 179701365, '{"type":"level_set","at":1800172838.0,"level":2,"ends":1800172868.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 18, 1, 139739858, '{"type":"level_set","at":1800172868.0,"level":3,"ends":1800172898.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 19, 1, 834023281, '{"type":"level_set","at":1800172898.0,"level":4,"ends":1800172928.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 20, 1, 1836696782, '{"type":"went_silent","at":1800172904.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 21, 1, 2418134064, '{"type":"hand_ended","at":1800172904.0,"table":"dd67a21kahh4tia4nh","net":{"dd67a047sqt5o34sqe":2,"dd67a0077prcslb7jl":-2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 22, 1, 1962785642, '{"type":"placed","at":1800172904.0,"places":{"dd67a047sqt5o34sqe":1,"dd67a0077prcslb7jl":2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1f41ro2j3o7am', 23, 1, 2609395276, '{"type":"finished","at":1800172904.0,"prizes":{},"reason":"won"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq1v10klj4gre0', 1, 1, 4246727531, '{"type":"opened","at":1800172904.0,"id":"dd67aq1v10klj4gre0","club":"dd67a03r131aap2orj","number":3,"room":"quick","rules":{"min_chips":3,"swap_cards":[],"extra_rounds":false},"chips":1000,"prizes":[50],"level_seconds":300.0,"starts_at":null,"place":null,"tables":40,"series":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq1v10klj4gre0', 2, 1, 2278985789, '{"type":"entered","at":1800172904.0,"player":"dd67a0077prcslb7jl","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq1v10klj4gre0', 3, 1, 2314746526, '{"type":"entered","at":1800172904.0,"player":"dd67a06cclbtog34st","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq1v10klj4gre0', 4, 1, 1314701638, '{"type":"started","at":1800172904.0,"busy":[],"level_ends":1800173204.0,"unmoved":["dd67a0077prcslb7jl","dd67a06cclbtog34st"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq1v10klj4gre0', 5, 1, 1595196508, '{"type":"seated","at":1800172904.0,"table":"dd67aq50m6vtmqh90m","players":["dd67a0077prcslb7jl","dd67a06cclbtog34st"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq1v10klj4gre0', 6, 1, 705435755, '{"type":"moved","at":1800172904.0,"player":"dd67a0077prcslb7jl"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq1v10klj4gre0', 7, 1, 1830816942, '{"type":"moved","at":1800172904.0,"player":"dd67a06cclbtog34st"}');


--
-- Data for Name: showhand_tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tournaments VALUES ('dd67a065kr5uitnp7o', 'dd67a03r131aap2orj', 1, 'web', 14, 614834744, NULL, 1800172805, NULL, false);
INSERT INTO public.showhand_tournaments VALUES ('dd67a1f41ro2j3o7am', 'dd67a03r131aap2orj', 2, 'web', 23, 2609395276, NULL, 1800172904, NULL, false);
INSERT INTO public.showhand_tournaments VALUES ('dd67aq1v10klj4gre0', 'dd67a03r131aap2orj', 3, 'web', 7, 1830816942, 1800173204, 1800172904, NULL, false);


--
-- Data for Name: showhand_tries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: showhand_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_version VALUES ('0003');


--
-- Name: showhand_acts showhand_acts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_acts
    ADD CONSTRAINT showhand_acts_pkey PRIMARY KEY (club, number);


--
-- Name: showhand_clubs showhand_clubs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_clubs
    ADD CONSTRAINT showhand_clubs_pkey PRIMARY KEY (id);


--
-- Name: showhand_days showhand_days_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_days
    ADD CONSTRAINT showhand_days_pkey PRIMARY KEY (id);


--
-- Name: showhand_events showhand_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_events
    ADD CONSTRAINT showhand_events_pkey PRIMARY KEY (hand, version);


--
-- Name: showhand_followers showhand_followers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_followers
    ADD CONSTRAINT showhand_followers_pkey PRIMARY KEY (id);


--
-- Name: showhand_hands showhand_hands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_hands
    ADD CONSTRAINT showhand_hands_pkey PRIMARY KEY (id);


--
-- Name: showhand_heartbeats showhand_heartbeats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_heartbeats
    ADD CONSTRAINT showhand_heartbeats_pkey PRIMARY KEY (id);


--
-- Name: showhand_ledger showhand_ledger_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_ledger
    ADD CONSTRAINT showhand_ledger_pkey PRIMARY KEY (id);


--
-- Name: showhand_log showhand_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_log
    ADD CONSTRAINT showhand_log_pkey PRIMARY KEY (id);


--
-- Name: showhand_notes showhand_notes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_notes
    ADD CONSTRAINT showhand_notes_pkey PRIMARY KEY (scope, key);


--
-- Name: showhand_packs showhand_packs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_packs
    ADD CONSTRAINT showhand_packs_pkey PRIMARY KEY (id);


--
-- Name: showhand_players showhand_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_players
    ADD CONSTRAINT showhand_players_pkey PRIMARY KEY (id);


--
-- Name: showhand_practice showhand_practice_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_practice
    ADD CONSTRAINT showhand_practice_pkey PRIMARY KEY (id);


--
-- Name: showhand_receipts showhand_receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_receipts
    ADD CONSTRAINT showhand_receipts_pkey PRIMARY KEY (id);


--
-- Name: showhand_results showhand_results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_results
    ADD CONSTRAINT showhand_results_pkey PRIMARY KEY (player, number);


--
-- Name: showhand_rivals showhand_rivals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_rivals
    ADD CONSTRAINT showhand_rivals_pkey PRIMARY KEY (player, rival);


--
-- Name: showhand_seasons showhand_seasons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_seasons
    ADD CONSTRAINT showhand_seasons_pkey PRIMARY KEY (club, number);


--
-- Name: showhand_tokens showhand_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_tokens
    ADD CONSTRAINT showhand_tokens_pkey PRIMARY KEY (id);


--
-- Name: showhand_totals showhand_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_totals
    ADD CONSTRAINT showhand_totals_pkey PRIMARY KEY (id);


--
-- Name: showhand_tournament_events showhand_tournament_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_tournament_events
    ADD CONSTRAINT showhand_tournament_events_pkey PRIMARY KEY (tournament, version);


--
-- Name: showhand_tournaments showhand_tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_tournaments
    ADD CONSTRAINT showhand_tournaments_pkey PRIMARY KEY (id);


--
-- Name: showhand_tries showhand_tries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_tries
    ADD CONSTRAINT showhand_tries_pkey PRIMARY KEY (id);


--
-- Name: showhand_version showhand_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_version
    ADD CONSTRAINT showhand_version_pkc PRIMARY KEY (version_num);


--
-- Name: showhand_clubs_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX showhand_clubs_by_key ON public.showhand_clubs USING btree (key);


--
-- Name: showhand_days_by_number; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX showhand_days_by_number ON public.showhand_days USING btree (club, number);


--
-- Name: showhand_days_running; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_days_running ON public.showhand_days USING btree (ends) WHERE (barred IS NULL);


--
-- Name: showhand_hands_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_by_age ON public.showhand_hands USING btree (first_change);


--
-- Name: showhand_hands_by_number; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX showhand_hands_by_number ON public.showhand_hands USING btree (club, number);


--
-- Name: showhand_hands_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_by_place ON public.showhand_hands USING btree (club, place, number) WHERE (place IS NOT NULL);


--
-- Name: showhand_hands_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_by_table ON public.showhand_hands USING btree (table_id, number);


--
-- Name: showhand_hands_by_tournament; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_by_tournament ON public.showhand_hands USING btree (tournament, number) WHERE (tournament IS NOT NULL);


--
-- Name: showhand_hands_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_due ON public.showhand_hands USING btree (frontend, due) WHERE (due IS NOT NULL);


--
-- Name: showhand_hands_due_to_guests; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_due_to_guests ON public.showhand_hands USING btree (guest, due) WHERE (guest IS NOT NULL);


--
-- Name: showhand_hands_unfinished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_unfinished ON public.showhand_hands USING btree (club, number) WHERE (due IS NOT NULL);


--
-- Name: showhand_log_by_club; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_log_by_club ON public.showhand_log USING btree (club, cursor);


--
-- Name: showhand_log_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_log_in_order ON public.showhand_log USING btree (cursor, ended);


--
-- Name: showhand_players_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX showhand_players_by_key ON public.showhand_players USING btree (club, key);


--
-- Name: showhand_players_by_net; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_players_by_net ON public.showhand_players USING btree (club, net, id) WHERE (hands > 0);


--
-- Name: showhand_players_in_pools; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_players_in_pools ON public.showhand_players USING btree (club, pool) WHERE (pool IS NOT NULL);


--
-- Name: showhand_practice_by_day; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_practice_by_day ON public.showhand_practice USING btree (day, club, player);


--
-- Name: showhand_practice_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_practice_by_player ON public.showhand_practice USING btree (player, until);


--
-- Name: showhand_receipts_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_receipts_by_age ON public.showhand_receipts USING btree (at);


--
-- Name: showhand_tokens_by_code; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_tokens_by_code ON public.showhand_tokens USING btree (club, code) WHERE (code IS NOT NULL);


--
-- Name: showhand_tokens_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_tokens_by_player ON public.showhand_tokens USING btree (player);


--
-- Name: showhand_totals_by_score; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_totals_by_score ON public.showhand_totals USING btree (board, score, id) WHERE (score IS NOT NULL);


--
-- Name: showhand_tournaments_by_number; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX showhand_tournaments_by_number ON public.showhand_tournaments USING btree (club, number);


--
-- Name: showhand_tournaments_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_tournaments_due ON public.showhand_tournaments USING btree (due) WHERE (due IS NOT NULL);


--
-- PostgreSQL database dump complete
--

\unrestrict nYIAZBqsAfYqZSBFoPtIef9cGfgeBwn9Cz2gOw7eWLYboBszbypdHFzjxJ7bydU

