--
-- PostgreSQL database dump
--

\restrict pxhcVVTRNxrL97VlA6bpTkbdndu1FA0vwoqPO6a1qUzldrQTZUXAZdZsBo5mwJA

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

INSERT INTO public.showhand_clubs VALUES ('dd4t404a4f9tei2t5c', 'earlier', 'host', '{}', 2, false, 1, NULL, 'UTC+8', 822940635668, 1, 0);
INSERT INTO public.showhand_clubs VALUES ('dd67a03r131aap2orj', 'web', 'web', '{}', 7, false, 2, NULL, 'UTC+8', 993398583560, 40, 0);
INSERT INTO public.showhand_clubs VALUES ('dd67aq34rjer3bup4d', 'chat:g', 'chat', '{}', 1, false, 1, NULL, 'UTC+8', 390140447264, 0, 0);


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

INSERT INTO public.showhand_followers VALUES ('counter', 1798706973022502, 'the follower ''counter'' stopped at hand dd4t404mi9psk3f5oe, cursor 1798706973047522: ValueError(''it stops at the second entry'')');
INSERT INTO public.showhand_followers VALUES ('showhand honours', 1798706979605636, NULL);


--
-- Data for Name: showhand_hands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_hands VALUES ('dd4t401mvek2js597h', 'dd4t404a4f9tei2t5c', 1, 'host', 'dd4t405i6bvjegp51n', 1798706972831819, 1798706973022503, 'finished', 44, 1859061957, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t404mi9psk3f5oe', 'dd4t404a4f9tei2t5c', 2, 'host', 'dd4t405i6bvjegp51n', 1798706973022505, 1798706973047523, 'void', 6, 1363669901, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t406irou7cbhjmf', 'dd4t404a4f9tei2t5c', -237416385485524688, 'host', 'dd4t402lrcipm01bgf', 1798706973052539, 1798706973903039, 'finished', 55, 3794661605, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t401d9vaj5j9mg8', 'dd4t404a4f9tei2t5c', -51016604203670025, 'host', 'dd4t405ph3i0mmlqon', 1798706973930527, 1798706974481485, 'finished', 51, 3345265403, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t402m6i584hgno7', 'dd4t404a4f9tei2t5c', -97058469971517192, 'host', 'dd4t406s4a38idifoi', 1798706974485081, 1798706975080410, 'finished', 55, 4116198683, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4004vlbgbdtptg', 'dd4t404a4f9tei2t5c', -5617800427005873, 'host', 'dd4t404e5iqm0j7hfl', 1798706975085049, 1798706975684357, 'finished', 51, 1226775687, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4038nd8bj4kb6c', 'dd4t404a4f9tei2t5c', -117917411852299469, 'host', 'dd4t404lkv1548oc4d', 1798706975688608, 1798706975978322, 'finished', 38, 3656931870, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4053silfok577f', 'dd4t404a4f9tei2t5c', -184527376930217200, 'host', 'dd4t403cpffdpgvo29', 1798706976015587, 1798706976178186, 'finished', 28, 3318611441, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t406saorkof36cr', 'dd4t404a4f9tei2t5c', -248077161514244508, 'host', 'dd4t401b5q6kebii3k', 1798706976210125, 1798706976384838, 'finished', 33, 3172901767, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t400tstttnb5jni', 'dd4t404a4f9tei2t5c', -33669173908524787, 'host', 'dd4t404ccmcp5ekp3p', 1798706976405716, 1798706976582029, 'finished', 28, 1929089413, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4014enuqdce3s4', 'dd4t404a4f9tei2t5c', -41051325781708677, 'host', 'dd4t401bpo5tsddbl4', 1798706976600622, 1798706976781994, 'finished', 34, 1480581738, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t403meoa0s9chtj', 'dd4t404a4f9tei2t5c', -133375503042496436, 'host', 'dd4t40093tulou6s54', 1798706976797622, 1798706976980863, 'finished', 45, 4091440252, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a03vgaaf67qu4l', 'dd4t404a4f9tei2t5c', -143563593151772822, 'host', 'dd67a05kjeh6dn1bsu', 1798706977329273, 1798706977974914, 'finished', 55, 1741152281, NULL, 1800172800, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a055jmktfpq5ab', 'dd4t404a4f9tei2t5c', -186466895818200396, 'host', 'dd67a044bch9iujbv4', 1798706977999435, 1798706978346635, 'playing', 9, 1985570833, 1e+18, 1800172801, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a047t5042d19ao', 'dd67a03r131aap2orj', 1, 'web', 'dd67a0124nvei2np78', 1798706978086546, 1798706978268488, 'finished', 44, 1687918332, NULL, 1800172800, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a07ijcutcosg32', 'dd67a03r131aap2orj', 2, 'web', 'dd67a0124nvei2np78', 1798706978268490, 1798706978688760, 'finished', 45, 2220846916, NULL, 1800172805, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a0b4117obm4u8p', 'dd67a03r131aap2orj', 3, 'web', 'dd67a088gvb94ge6hp', 1798706978411668, 1798706978435649, 'finished', 10, 367546115, NULL, 1800172801, NULL, NULL, 'dd67a065kr5uitnp7o', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a1806b25st8iei', 'dd67a03r131aap2orj', 4, 'web', 'dd67a1dvkou575tggf', 1798706978492637, 1798706978708166, 'finished', 10, 1733776579, NULL, 1800172805, NULL, NULL, 'dd67a1f41ro2j3o7am', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a18ktsce786674', 'dd67a03r131aap2orj', 5, 'web', 'dd67a0124nvei2np78', 1798706978688762, 1798706978688762, 'gathering', 3, 624405623, 1800173405, 1800172805, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a223l6jg6hj36h', 'dd67a03r131aap2orj', 6, 'web', 'dd67a21kahh4tia4nh', 1798706978732208, 1798706979605635, 'finished', 11, 1072816302, NULL, 1800172904, NULL, NULL, 'dd67a1f41ro2j3o7am', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67aq5atkrjknrvhd', 'dd67a03r131aap2orj', 7, 'web', 'dd67aq50m6vtmqh90m', 1798706979685692, 1798706979713011, 'playing', 9, 2664301564, 1800172934, 1800172904, NULL, NULL, 'dd67aq1v10klj4gre0', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67aq5cs6ce4q1ibp', 'dd67aq34rjer3bup4d', 1, 'chat', 'dd67aq1v7e7sbtvbfn', 1798706979750342, 1798706980069183, 'playing', 11, 2536289632, 1800172934, 1800172904, '', 1, NULL, 'web', '[{"player":"dd67aq6t6msc9bvqv8","round":1,"held":{"kind":"fold","amount":null,"cut":null}},{"player":"dd67aq5nu02prmcnau","order":"call_down"}]', false);


--
-- Data for Name: showhand_heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_heartbeats VALUES ('chat', 1800172904, '[[1800000000.0,1800172800.0],[1800172801.0,1800172808.0]]');
INSERT INTO public.showhand_heartbeats VALUES ('host', 1800172904, '[[1800000000.0,1800172800.0],[1800172801.0,1800172808.0]]');
INSERT INTO public.showhand_heartbeats VALUES ('web', 1800172904, '[[1800172801.0,1800172808.0]]');


--
-- Data for Name: showhand_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_ledger VALUES ('forget:dd4t403s56cotlsfri:1798706977012098', 'player:dd4t403s56cotlsfri', 'house', 900, 1800000000, 2680585384);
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

INSERT INTO public.showhand_log VALUES ('dd4t401mvek2js597h', 'dd4t404a4f9tei2t5c', 'hand', 20833, 1798706973022502, 1, 1798706973022502);
INSERT INTO public.showhand_log VALUES ('dd4t404a4f9tei2t5c:day:20833', 'dd4t404a4f9tei2t5c', 'daily', 20833, 1798706977220371, NULL, 1798706977220371);
INSERT INTO public.showhand_log VALUES ('dd4t404mi9psk3f5oe', 'dd4t404a4f9tei2t5c', 'hand', 20833, 1798706973047522, NULL, 1798706973047522);
INSERT INTO public.showhand_log VALUES ('dd67a03r131aap2orj:season:1', 'dd67a03r131aap2orj', 'season', 20835, 1798706978280026, NULL, 1798706978280026);
INSERT INTO public.showhand_log VALUES ('dd67a047t5042d19ao', 'dd67a03r131aap2orj', 'hand', 20835, 1798706978268487, 1, 1798706978268487);
INSERT INTO public.showhand_log VALUES ('dd67a065kr5uitnp7o', 'dd67a03r131aap2orj', 'tournament', 20835, 1798706978447437, NULL, 1798706978447437);
INSERT INTO public.showhand_log VALUES ('dd67a07ijcutcosg32', 'dd67a03r131aap2orj', 'hand', 20835, 1798706978688759, 2, 1798706978688759);
INSERT INTO public.showhand_log VALUES ('dd67a0b4117obm4u8p', 'dd67a03r131aap2orj', 'hand', 20835, 1798706978435648, NULL, 1798706978435648);
INSERT INTO public.showhand_log VALUES ('dd67a1806b25st8iei', 'dd67a03r131aap2orj', 'hand', 20835, 1798706978708165, NULL, 1798706978708165);
INSERT INTO public.showhand_log VALUES ('dd67a1f41ro2j3o7am', 'dd67a03r131aap2orj', 'tournament', 20835, 1798706979605636, NULL, 1798706979605636);
INSERT INTO public.showhand_log VALUES ('dd67a223l6jg6hj36h', 'dd67a03r131aap2orj', 'hand', 20835, 1798706979605634, NULL, 1798706979605634);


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
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t403s56cotlsfri', '{"honours":[],"days":[20833],"cursor":1798706973022502}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t406jnrv8qfa2br', '{"honours":[],"days":[20833],"cursor":1798706973022502}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a0077prcslb7jl', '{"honours":[],"days":[20835],"cursor":1798706978435648}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a03r131aap2orj', '{"honours":[{"kind":"season_champion","player":"dd67a047sqt5o34sqe","at":1800172800.0,"of":"dd67a03r131aap2orj:season:1","cursor":1798706978280026,"times":1}],"days":[],"cursor":0}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a03t1lom7jb5hd', '{"honours":[],"days":[20835],"cursor":1798706978708165}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a047sqt5o34sqe', '{"honours":[{"kind":"season_champion","player":"dd67a047sqt5o34sqe","at":1800172800.0,"of":"dd67a03r131aap2orj:season:1","cursor":1798706978280026,"times":1}],"days":[20835],"cursor":1798706978280026}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a055e0m0kdou07', '{"honours":[],"days":[20835],"cursor":1798706978268487}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a06cclbtog34st', '{"honours":[],"days":[20835],"cursor":1798706978435648}');


--
-- Data for Name: showhand_packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_packs VALUES ('dd4t401mvek2js597h', 1, '\x78daed584b8fda3010bef767f84cab24e4652e1587bd2c5225246eab55e5d8cec6bbc1491d07b45af1df3b6320b01550ca6357aa40c2b29df1e7996fbe711e6fc4bed6920c48554b2d05e91166c9c04fbdd5ef9bd72305d3022c84086de8f9d3997c099e9b88260558eb769a49032b7a6426750b486f84976dd6d9872ccca9952ab01107fbdc54da4a8757548d851953555318f192358d4213cbb25276eb231567b367f95447be260b306f4bd9c02ed06d242b713f21f90b193c907103abefd1ab2106728fcd081153ec4df0c23d0e29f6466e0e9bb11b6233c1ab134449b137c4b9319a509c1b397877159b2136d4c1bb2db13776f0823ca273dc48a01286dc8fa9cfb8603ecb7c914479964779e4f1dcef8b20486894d2d0f3d2240d689a71e6c549e04b4afb619ce63c5a5284487e9c8b984b2f8bc3c48ba58c735c1b3146d3309521e4269011cb3dca32e14551900a4e139a2551c2f30cf645fa8464a2545a76398e31c78b2f6f6b1d34ccee1481d4d6306d91efba64af98f35586e2676d66e9af9c05994145b029e28ceeee7ec02843cf755b963dc20b5543e67c005c9cb561bf89625ed9b2c98dda6cf8fda8dd0cc4aff6e8fc705cbc5d619f86f687d3bbd01acb8cdd83b66203227a389f8fde45720822e7ac7603f018aa9a0c825e578cae9636a535eeead015cab02b55576e5091805654aeb4376b1fb7c801e196bb85d2d6b866bdcbf61a53b55afc3c70b239037778cd99b24a3f0192d7f31f77d489d77f5f278cef4b151c4b30079d6935434b5e20252008a6849b374c3572d9cd2bc3b1bb6477e3c4455cf0cf72e1180f8491f39d0e08c3e61ad3b24ef931681cee08f230a560a238dabe485993f7ceff03927f34926dcd3ef12c75b715e041fd1eabc5e09d0c7adee70bc1fbfc72b88c16d787ce7fabc5ad002fa2c5feed5c3c518b7fb9597537bd139212de92725a528e2538ba2ac12e982eba602bbce003296665b9d3870fa238be517c6d8a931bc5d7a638bd517c6d8ae9552986e094eec2f3d34d78d8ff0c8ab77d3893e25c69d514fb9c28aae53371f77808fbcaa62dddf796b9d27af551afc677ff00dff0357ecd7af88a6ffbf0772fff563e55462d9f33c17fb30cc320d84c1aa1b843332da2fdc4271f80c95e9db635dee13369adfb083186c1bc320dfa3d218bc5e237aa7be65f');
INSERT INTO public.showhand_packs VALUES ('dd4t4038nd8bj4kb6c', 1, '\x78daed57516bdb30107edfaf187a768725cb8e9cb70df6d2c0a0d0b752862cc98b1647ce6439a194fcf7dd294dda748db72519dd6079108a75fabed3dd7d67eb9e84bb852163d22e8c339a24440632a6227df8bd4b1332954e8385d63cf034134e8bea2b9f5585026bd7cf2be3c918cc96c6f580744f54d3573b7b2e795d066359c8d1bef6ad0b26e24ddb2ec013dfb673f8a71ad975164d82ac1af3b8bf992d69ce45ab387ab7f05205ab22cfcc6efc92b6b9c3a546dea12b0f1b8bafce2fc5b75ab2cac36aef826d1e4ec684d89c4ccb3b3266a9c832981b09ebf97a0d2ef58de99021d839c4645ccba63309a9daf0b933aa751a1653b0ebe2967bd8aa66647c432ea74074d5c1f01e67220ef8b744d7aff170d771158709ae4ef099c0e12a9ae0f01e87090e57b850a2dd25ce2ef199c0e13282c6d5881701d0ee3a8276e4169d53de402e09e7bcc84ba56ba365ca85d255260595928a92d2aac82ac95495156926692e4b63d2d488bce4b452a39152a5dce408918ce09c66054d53518fb23cab8a519daa5a97b5122359885af3acc8182bb4612a1769cd8d5025a33955948d6849d631ccbab10e12e8faa659bfb9df166027c38bd5675cf0d2058cf370869d9c23cee4e3c74f24266b43911035b50bc818b8bd3e920fc02ee823c58736bca55b0e9087c79c9c8785edb3b05f63f110547b40bdc341537df8311341fa7000edc16f70e1e6f8f824e74865727ce4401d4a2ee21cce08fd089a40b25371d4e9a4db4a398a30ca318a30ea2faa2eca36ca3b6a57ecf41cdb00c81b68a66dec24cf406f9f041bdbcecb25d22f70e31efdd38dbeed9dfe3cd0b6a3013c4cc84ada60dd1780a3094bd2db011542773d0007cd2e44b479bb444b35c578417d49ab63fff7d2766633ad5baf70ba49da23fd89e4ec24f293a8d393a88798b537ab1789b5972b8725b0577243500a5ea966f8106012df9ea45b8102f63dfe0d24763624fa046966cc0052e8fda152df48e57af742bceaf6c4170338d906f0080db1ff1afad735f4b44f9f4b43c3f5fa3b1a3a0de98c1a7a1ea7f36928fbafa1bf5b433ff910d9ffb439a200f8b30c24f41573701af96959a0af57f843ccbf9ac7fc0fe5b16e1bfd5a693c827b88b8b6ce76d343dcd336be9322e06e00386fbabe8957c295750e2f3690ec05de610ab8dae05dfee682253cb960f10213cc97d6dbd89d7f805a1aafadda5eedd6df011461431a');
INSERT INTO public.showhand_packs VALUES ('dd4t402m6i584hgno7', 1, '\x78daed594d6fe33610bdf757143c6b0bead3926f5b602f6ba0c002b90541409154cc46a65c8a8a6104feef9d19258a9d8d15d7f10669e01c1452339cc799c74749f43df3eba56653d62cb5d58a054c78360d73fef0f7070fd85c58051e4a253ee1d12233699ecc6f6c33016fdb2d4aedd814dceeb4ed20d23d9375570efe8948aac26b13f954827fe51aeb35c59b37ad873bae6916d093b5685b832e5e94b51ec6676d22e2dc285335068c4b27a43792706e4d3f2f61ea359a6ab1c6a93c0efcdbbabbfc9f4a44a5036b67bda91f328bf2bccf4c89359b463c8f63686b01f678b3812975b56e11c19b05d4645a89bad5012b1b7fdd6ad95805460e7e2d0db987a1f2964d2fd96c0e4039e6f0bdc50b96f307defb8e9782ba68fd81adafd445bf82ac6898e1bd0becceb07b81d6195ebed285c2930b5a0bbc7781dd9c0ce442e0925de1e4a4d3c0258ba5d2453451854c248f79584eaa321242c5a5ae52a14ac9cb4a8932e3559c5645c17321d2492594ccaa48e824ef39c24852255ac46929d3300b75cc85a884cee25c47a5e2228a2613ad78a9d32ccdf25857c984a77996e4491eeaaa4a27826da8ccaa361608b45d5d6f7ebb7f5c80adf02fae3e6dbd13d6639dc719b662817166dfbefdc588ac1e2260726e96c058c8f9e6483c08f6257c82f8b3f1bf878f18200f87249c0625da45890e43715054b347bde345939dff99092f9cdf13ed61de3085cbe3671e9c82cae0787e401d522ca90d39c27e049b4030a8983449b2257191a448ac2442d25f31c896a4dccb76102b691cd40e30f38676926741afb68a8ddbcecb4ba45be2c01df8ed81aee9acba1ed9b6c9016e066c258c37f606c245010fc2ab1115c2eeba271c6c769eeab468eed053ceb15eb0be8451b4ff3b615add37abc6496cf6a43dc1bf119cbf09fc4dd0e19ba0c79095d3ab178195132b8b4b6067c98d8592f048d5e349800b3d3dd9add64bb63be3ff10899f2c52747024dfb97d4bbd97caf33abd2ebe4335149d35f43fd7d0ce3efdf134d4aec48934341ee9550d9154fa3a3d7b800d2fb317c73d87e2b3863eb6865e7911d97db539620124e705f0a117c0a13ca6bf88479afe904fb49550f42e4c8aba7e11fd1d983c02fa144c6667263f09939333939f84c9fccce42761b2f8454c423ac60e0985f95342d87e5f26b7d1df99c903a1c7902b634d3bdf073e6fb63e1d872f1f00d56d57d3c9edca588be78fc0cd128f1a633c4fb478e87ef905cf16e912714ee78d5edf34cef41f539081eb13c17f7ed55c53f30a7f4471ca488aee3a8c7e8d6fdf10b65c5301280afeda516aefe9ec73180d5937aec5bca8bbd96cfe05a784abd0');
INSERT INTO public.showhand_packs VALUES ('dd4t400tstttnb5jni', 1, '\x78dadd574b6fdb3810beefaf58f0ac2ca8972df9b2688ff529406e4110507cd4dcc8a44051358cc0ff7d67468ef2a8eda4768002f54120c5e1f70d67be19d18f2c6e3bcd16cc77da69c51226225ba415dffffee1095b09a7c042a922169cc73ec6e89af23f67c1da0deb4607b600b31fda0d80f4c8643b34937d210a53476db3584ab037c1bba8096fe5fb086f82f76b98c956f4bd4593289a563fef97722dbb523f7479078b5d10325a493c0f76f44bd8768b4badd8a22bfb8d795fcea48f6d6f023a3ab868dbfdc9b2aa1a4fa6c4962d325ee5398cb580f57cb703978656f7c810ed1a62b230a2ed75c21a1fef7b2dbd53b0c8c1aea72d8fb0553eb0c52d5bae80a8c2337cebf181e1bcc677dff051d31457af71f485a66857d32a2e2cf1dd0d4e9738bdc1d5253ebed083e0c904576b7c7783d38a16c884c825bb43e764d0904b964ba5eb6cae6a59489ef3b4999b261342e58d36a5508de48d51a299719397a6ae792544393742c999c9842eaa3147882455a1455e36b24c67a9ceb91046e8595ee9ac515c64d97cae156f74392b6755ae4d31e765352baaa24ab531e55cb01d8559b5d64102ddd0b6bbbf1e9f04d88b78507ddac5205cc4389fceb0136bc4f99751a646fc84c995ed205d29e7bb33c900ec2a7dc6ffeae3dfe91307d446c00c7c0e4bf69a25fb184b8088da23a57b3a6272883fa7218a108fa0edfd06176ecff73cb9388fc9f9c981ba90a2a3311c103a11947f32d52f5523152c951515139529951f555e3d152c15f158b053995275439d03cdca530f79037af722d2d8700eeb63e870e32bfa971b831f9cba3fd1b0c9005e266c236cb4ee3bc065094fd2bb13f5077df5081cb4b948715afb1f682957182f1097b08a3a7f10b6d7e3d0f820713826ed99fe42727e11f945d4e9446d7cab7e91f914b10a7a73905705b171a80054dc88088a3b0525e15baa4f870f4ce8b3c91eb4c60fe94b8f7f0129fb30521cc2317d8efa7e7bbaf72be6a3c2cfde08ff37cafef789fe32e95d4fc981eef659d2eb37e293a4771ae95de9a1c2f6a77bd3aca72bdbcd793d37ffd3a4275a0098a8ebea991bc7c7c8b34f3a37b01fe43e57f7ef7c7297932eead79dc75867fbd531af57fe70d104dd0f2d5df336d639bcafc0d13abc9a641c460eafe7b7577817b9ca929467743b89fabb0f7694231c3c3c41c68dbfa7f91dfed50aca4a420e0322dfa3ffe04ab3a5a81106fe276a748c744f9a7643a87ce8f14c34dded76ff0366b42052');
INSERT INTO public.showhand_packs VALUES ('dd4t403meoa0s9chtj', 1, '\x78daed584d6fdb3810bdefaf28785617fa36e5cba27b8c4f01720b828022a98a1b993448aa8611f8bf7786b295a46b2ba9edf4e420206871f866e6cd3ceae399f8cd4a9239312ba9a52011619ecc131aeffefe8e23d2322dc04288dce771b69486c5aee2adff0fac75bfaca5257330fb21750f48cf84777d3ddae72c6f2a2f55ea0b0ef68d35dacb80d71ae7e18a356609bf78c79c5368e259ddc9717f5c65beef4c5fba2287c59565dc2b1efc3ca9212ea6ba0d2e756c83a1ec037545c98def5c6315acf6daab6e97594ae99099601b324f639a6530970cd68bed1642ea3be9d083574be064deb0cec988d4c63f3ac98d16b018839d0b5b9e612b7f22f37b72d382a35b07c3379cd130e0cf0a89bdc3e4eec22a0e0b5c5de0358ac36d30c1e11b0e0b1c6e71a142bb1b9cdde0358ac34d000dab012f00a0dd5d0075e40183e356422d499ee7655171d148c1e29c7251678c268c25b44a92bacc6a96f23a2be38c2505aba48c63498b2a4f6a3e9b715eb1a1468824699e275999c4316d665991d5e5ac897923aa86d3192b6923f2acccd2b41432e5058d9b5c525ea54991f0249d2515d9069a45a7341450f75db7fdeb79df808ef983dd27b5b74c7be479bac29a2d11e71f122a35e04784b76a05e58298b7273a03b0afc90bfebfc67f49f63e401b160b72192fe95b2fe9c7bc5860541d91ee3463bcf7ff2f8367d61f41dbc50d21dc9fce4f74761da3d369035d70b60a7348104e22907f34ea372874e1f6220ef20b420cf20bca0b7a0b820dc20eaaa5a392c30100c20637ad0967c82fa00faf98c603e7707ff42bdcf8c6fdeb8dd6f45a3c4e1cd8c1002e4664cd9457fa3bc025511ac50f13fa8373f5081c1c733ea02dcd0fb46c4c87862ba64438f82d534e0ed3c6588ed3a1662fdecff49d8ebe798bb5fa3de767b98ecf723de55958b93ee85858b6d6d801d871032274dc1414877ba99c4e024cc26d93b83508e06dc4bf81947e18c9f7f6587f0efd8dc218b2bb756f141384b6d809ed94c64fafad7776ebb9b1f5da8bb5de9394176abd69a4775befd7ec2ed77ad9b5f5de69bd77ee7a8bf154c0fbe80915c8af1598aec047892c3e85c810fc984dfa2a9df40f50c9baeea0ef4fa6b2bc5279292a67572a2f4525bd5279292aab4fa11292517a4c27a12fe9e0fc4f52f9daf78954364a2bd71e73de9ac3af3c56babe0b5f4ad64aebdd97c615bedda73110a5f10bd77d02d3aff00f6ff5e105dfcbefc6aae1890ee2b77bc8307fc02f9556281e506d8fa88ff8ec0170f5065f6b7a850f28b5f43e7c62c0a7c1b5b10e9368c976bbfd09a4ec48da');
INSERT INTO public.showhand_packs VALUES ('dd4t401d9vaj5j9mg8', 1, '\x78daed585d6beb38107ddf5fb1e8d977b1e5d891f2d685fbd2c042a16fa51459921bb58e9c2bcb0da1e4bfef8c9ce66b9b6c374e6fee424b318a359a3373668ea2e895f8c54c9311a967da6a4522223c19252c5efdfd11476422ac020ba5067e10278abf88a7ec894f1f1958db765a68474660f6a26d0b9e5e89acda626d3f1083927b6da8cf24d897aeb65e077f93baf1f0c6d5f5143ec94a348d41132f8a4aafd767b3496ae2e9b4fa515b989c3921bd9101e7d9747109532d70aa120b0c65b5307fb2ee85fd28052d1cccb6d69b6a951965accb4c890519d198a5298cb58079ba5c42486da51b44f0660a9c8c4a51353a2245ed1f1a2d6bab603206bb262c7985a5f2998ceec818c3e713788cf1718d8fab061e0c2718b2cbf1e31847b7387b832386efae827170106671741d96e1c42d9adce083e3bb5b34b9c1d118df5d87d9008913578adc6370d269a825493815a9a0a54e25d334573249867941f394c9b8c83467599c0851f2242b8b3ccf13c18b81a67c90f261cee23cef6a849e86bc4c329ac9540c19538281232152352cf36ca879a635d785e0035e70996545a928136a1833cd329a0fcbac24cb40b3aa8c8502dab6aa96bfbdbe356023fcbbdda7ad77c27ae4f97885ad98a29ff1f7ef7f9150ac0e222272626650b1248e9727e281b36fc906e2cfdaff9ebc61803c1cb27e1e14ba8b423f86e280547340bdc74993adff6725bc70fe80b755dc10c2dde9fc44a7271d9da30b401d52ccc2187284fd08741fad55ccd69a0cb20d4a0c3adda8ae13e15ab141cf1b11068d83ee016652879d64cfe9fd16d9b8edbcdf22ed0c17eec06f2f74756bd5c3916d3b18c0cb88cc85f1c63e82bb24a2517c7f4485b0bb1e70079b9d0fdea6f50b5aca09f205fd258c0afbbf13a6d1ddb0ac9dc461c7fc06be2738ed05de0b3aee057d0c59393d7f17583931b7d8023b2d77cc9584af547d3c093009df9ee459eb19d98df83f784ab63c3573d1c313fd704cbe75875abd934ae02968ace369577c81c03df17d544374af89a3e4826ddc0fbc5f232797db3bfa6968679ffef534d4cfd31935b4cfd3f934947e69e8d7d6d0bf1c44768f362734c060af0211bd600dfa81f73c055daef18f217fb48ed927d53184bfce876e25447f4625cbba52172aa4a8aa77f3fee442e6bb85bc6819ffe7540ebfa83c1795ec8bca7351c93f854a48c6d8753a09dba483e39f49e536f6895496c69a6672087c5277bf1ef0f0db79c5c32f80eaa6adc2e5dddc58bbbaff9ee15d138d21568bf7ae77090cbfc17f12c7e1c2c9ebc7da99ee340df1bb3797617c8ff7e74e1919bcba16bd3ee0c10bdc158bd0c016bfec0bed7db8fcba810ff3da3598c42d592e977f03d1dc0981');
INSERT INTO public.showhand_packs VALUES ('dd4t4053silfok577f', 1, '\x78dadd56c96edb3010bdf72b0a9e958214adcd97c23dc6a702b9054140718989c8a440510982c0ffde19da5696c66e9a0505aa83302267de2367e651bc27f1aed7644e7caf9d562423229239abe9eef94633b2124e818752b338a3051f6c67fc75515506bcddb86e75207370bbd16e04a47b22bbb19dfc6762669aa86d1e0b09fe26781775c25bf921c248f07e0d5fb213c360d1258ab6d3533c97bd31aabfbaf17903937d10325a9978aeed765dc2767738d5893b5cca3e70284ae963379860617674d176bb9de575bddd991277649ed39a73b0b5c0f9cd069634767a408668d79093b911dda033d2fa783968e99d82490a7e430ab98750794de6e7643900d17205af0566f2277ed6b8a5331c3b4b168e35385b27171cfb89d602add33486ce0dfa2dd0aaf1758ab38b849700924b8ac0cf330c3bc5b1255a4b492e70713268a825a92bd6f2a63579d1b4b3b211549b463650beba959c4b5eb219a5b290aaa58c0ba6595ee4a62db4686b5672c5b73542245141aaa46245638a4ab0a2a285d0b3b604144d1bdee475ae192f0b5e35b42ca561d4c8a2a1d58c325df142934d4ab3eaac8302bab1eb365feef70d3888f862f76917837011f37cbcc24eac11e73b4995dae26744ae6c0fe562946ede48066027ec01ff878f5fd99e03b41130e51fc3923f65c95fc71220a3f680748f674c8ef1f7324411e201b4ddba6109e76fcf4ff6f64d67ef6e01d085147db26183701281fcb349bf5b49aabd4293b6921a4f27819d4dba5c4cca4b124f0a5dee940c342b9fce9067a0178f328d07cecbfd31f618f884fe7160f0a35397470eece4008319b915365a7705702ccb337a71447f70ae1e8083632e26b4b5bf414fb9c27c417309abd2c91f841df4d6343e4834b7997fa07f27793e911bdfa9bfe47e17337dd7b68f31aba06f5f245641dcbad401fb8ec3c8635012fea5faf826c025fd36c9b5d63d79bae2bf4062af468a6338d49fbbfe7eb6bb3f2be6b58d9f3fa97ec6fe5dfdd9c7282e314dd4e50375f9f95d2fbaee25e64f6bfae95cfd2f9bfef9ee3eaee9f9ffddf4ac7ee046fb93dbfe0dbf9963c4c63a3bac0e71af7c6afd0438bd002ee861ecd235f1d63a87d71ec84e8f171b0e4a7478bb3f3fa93346b3933cdd6ca2bef2c1a686fa0dec460765e5fec2b7f9054c531a6e');
INSERT INTO public.showhand_packs VALUES ('dd4t4014enuqdce3s4', 1, '\x78dadd57cb6edb3a10ddf72b2eb8560aea6553de14bdcb745520bb2028f8ac89c8942f49c50802fffb9da11c394e6335751c146d1604630ecf2167ce19490f24deaf3559906ead9d5624233c9245cee8eeef23cdc8923b05114a55b1a279a55dff9f92ba0c1544bb7e25b4270b08bb8305407a20b2edc5185ff1ca3451db22d612e28def5cd4096fd98508bff8ae5bc17fb2e521580c895cb47acf27d65d1d8352a245beb5e7325a99786eed702e6edb7b5c6af93d1e65b7b10cf54c76b10dc65b58ed5db4edee660563c3cd14bf278b82b2b284b9e6b05e6db770a4bed50119a25d414e1686b741674474f15bd0b2730a1629c485b4e501b6ca5bb2b8260d1eff4b8081e17085e9fc8ac3252e7cc6df3ee3ec0a07860b5fd20c87cb250663c8579c5de17089214d1ad26a824fdbf05f86439340d38e344b6c81dce0e1a4d7504b52348af15a5335e7cd9c3533268d32827221f292d3d25442ce4d51e7461a4369238511a2686ad634b5e01030d4089128cf8d60223725ada9d05a955caa4655465779c1d94ce7755dce45c9e674369f955214f35c31c364c3e75c514db629cdaab50e0ae8fab6dd7e78781460e0f145f569173d7711f33c5d61c75788f389a44a0df819914bbb8672e5946e4f2403b08b7c8fff6f17ffc91f39c01b1e537e1e96e290a5781d8b878cda23d69dce98ece38f6588dcc72368bb73c311ae4f3f79767a6ab3374b007c21f93acde182d089c0fed9e8dfabd16ac9a68389c3e832f5e8d0bd7f9343937f07c3eefc0b34cb2ef59067a0374f328d0de7657df46bdc7840ff74a3ef7aa7be4d34ec14003f6664c36db4ee3bc0e55991d19b09ff415f3d02076d2e26b4557787917289f9027171ab52e7f7dc063d4c4de7254e87ccefe9df485e8ce4a66bd52f72bf8999bee9da53cccaebcd8bc4caf38d43058c8ac39d5350129ea57afa1210921e9b246cc0008727fe05a4fcd548b1f7c7f439e87b34c6ee76a363f6467be698d70abf3814fe6f94fd1f2bbdb1bb9d537ab75a9f497ad3483f95def3db9d4f7ae541f5b3fcf7d53f3f8fea13d3483ddb53cfde5ff5bc6d5f623e55f43f79de8e4ff0248a136a5ffd6db53f77db796d22eb7749e4a1928b27d729de3f9527bcb64c111beb6c581ee35e76a98927c0710038af43dfa6cf8e8d756ef7d9bec617e592c1cb337e2d5ee734bb60d94591de94a3fede799b5ae30f6077da2b2b1f3f20b6ff03f78fd043');
INSERT INTO public.showhand_packs VALUES ('dd4t4004vlbgbdtptg', 1, '\x78daed584d6fdb3810bdefaf58f0ac2ea82f4bf22d0bf49200050ae4160401bf64b1912997a2621881fffbce508e65a7b136b59da6051204042d0edfccbc9947cb7c246eb550644a9a85324a92803047a6614e377fffd08054cc48b090327109a5c943cd675cba859b81b5e9e65c593205b307653a407a24a2eef8d63e61495938a523970ab02f6d639cf27855d33a78629b660e9f44cdda56a38963bc56c37e95eaef73fa2dabca1a16179609a785f773affbb898ae57b854b31586b2d938f966ec43febd6411b7b0da19a7eb4d66519ef79949b622d388e6710c73c5603d59af21a4ae562d7a707a0e9c4c4b56b72a20bc7177ad128d91b048c1aef55b1e61abb827d31b5260f8572d0c390ed748e7571c2e71e1029f5de0ec1a871c17aefc0c87cb0a8dd1e42bceae71b84493c20f7ed5c3fb6df831c7a1f0a07e879f796f2db9c5e08455504b12153267a9a23263459617935c94b2e494711ec68cc665c245564669588ab2a4b410bce43c2ad2bc2852cec0a0af11225116963ce76119d39472a564cc842c6452aa248c583e51619ac6198ff38c4eb2492c789485322f7351b08c49aac8dad32c6b6da080a6abebf55f8f4f0dd832f762f729e32c330e791eafb06173c4b9fafcf90bf1c5ea5d0444547a01150b295d1fe90fc03e85838b7f1bf777f8e403e46191f5f37889f6bd44aff36281547d40bde3a489cefd5809c7ac3b80b6891b42b8393ef2e0786a83737401a843b0859f438e701ec121106c557cbd159c176b2fe576ab35f9a4d341c55ea75ec5bd6c372a063755e34f9267a0b73b64e3b1f3728b740bdcb8e77e77a36d3a23ef468e6d6f000f03b264da693303b83088027a3ba242385d0fc0c161e73cdabc79404b51215fd05f4c4b7ffe5ba65bd54fcbc60a9cf6cc0fee4f741e9de4fc24d7f424d7639ea555cb171d4bcb96065b60afe5c6a0047ca5aaf124c0c47f7b9276090ad88ff82790c2b321453b48f74a8d20b9ce1e6af55e2a83c67a9eb6e21b087c26bed76a28fad0d01faea1bd73fa5c1a1aefd79fd1d0694867d4d0739ecea7a178af8f0250d1fbf5d289ce4f14f0fbc9775443fff322b2ff6a734403241f0df05b37c06beb98be511d7df8db7ca29d84a25f51c9b2a9e53b1592d5f58b79bf712127fb857cd732fee154661f549e8bcafc83ca735159bc0995908c36db74c27c4807e7bf92ca5ddf4752596aa3dbea90f3aa197e81f7a817feadd8aab6abfde5dd521bb3b9ff5ee05d5344215683f7ae37214c3fc17f48a9bf70726ad658ddbf4dbb65730739d827d84acfaa3b81b75db778916ea5161ede76087f876f6080cb579e010f8437de5c39e76fc20638b26c6c8b890d88ebf5fa3fae58181c');
INSERT INTO public.showhand_packs VALUES ('dd4t406saorkof36cr', 1, '\x78daed574b6fdb300cbeef570c3a7b832d3f22e73274c7f654a0b7a21868495e84385226cb0d8a22ff7da492baedd6b85db2613b2c080459a43e8a8f8f96ef59b85b6b36676eadad562c6110d83c13e9fef7314dd802ac420da58a50a4550fce2f5d9b57d2a3b61d568df66c8e6ab7da0e8874cf643734a37e01455b076d782825eab7ded9a023dec2f50157bc732b7c921df4bd2195004da7c7fd59537eab96ba31265fa270ed410623a39da5d99d0b4c7747a20eeee828fb8d795f56d285ae6fbd41e96083e9f69e7121769e29b863739e8a3cc7b90694f3ed168f3474ba270bc1ac3026f316ba5e27ac71e14bafa5b30a8529eaf571cb3d6e954b36bf661774fc7a81c3050de7349cf5380812088a6e4d8f1734bb22e925cd04ad9d45e50810a5343b8fdb4870452a9734d4b476452a9734bba0b5f3288d264970a6d80d1d4e7a8db96459cd2107deea5c0acd2b25b36c5635bcca854c9b52d7a24c3380b6cecab6a9aa2a83ba2934af8bbc9e5522adaa5d8e086956b759c94b99c34c080502810072356bab72a6eb52eb5a3750177553cbb26c5ac505a8592ab42879356bcb966d639855672c26d00e5db77d77ff50803d8417ab4fdbe0c1068af374862dac08e7138b99dae1274c2ecc1ad395a5e9f6486308f6217bc4ffecc2fbecc10672c353c87f8f15fedc0a7f9b158f113507a83b1d3139849fd310c0870368fb73e311ae8f8f4f72bcd3c9c92580bc90b08e7374103b11323e19f92b463646c2460e46863ef26d47bf91ab91c98ff48bec46c6a399858b3de407d09b2791a686f3727d0c6bdaf8ccfcd38dde0d567d9968d851011713b601138cfd8a7059c293f466827fd8570fc0619b0b116de56e49532e285e585c6054ecfc1e4caf77d3d67949d35de41fcd9f689c8fc65bd7a95fb47d92e5f424b7a72c2baf372f1a561e36962a60ac38da390525f15daaa79d4095f8da644badd7ecf9897f01297b335218fca1fadcd5f78fdebdce98b7163e7f96fd24fb7bf9cffe1ee34e2bbdb1bbfd9ba5d76fe094d28bde5185bd587ab1a91f597af9ffd27ba5f45e79eb8defd1989a233250fccfc07406de1ac8f28f04321e7ef4863f7187fff9501e71799832dc1a6bfac521db0b175b69041c0784f3ba1fba78f9df186bf71fcf6bbaaef20aafb0f4cd765d241f38fee37535e8afce9bd89f7ec2bad55e19f9708bdf7e07f162a852');
INSERT INTO public.showhand_packs VALUES ('dd4t406irou7cbhjmf', 1, '\x78daed595d6fe238147ddf5fb1f27366653b8424bcb1d2bc1469a491fa565595e338c5d3e0308e53842afefbdeeb400a5d6059c274aa0a1e22e35c9fe3fb716e8879216e39576444aab9322a2701118e8c5842d79fbf6840a6c2e46091e70337a0436dab2696d9f4c7ac006bd3cc3265c908cc9e956900e985c8b2c93afb811814a9539abb48827d612be394c79b56b583195b5533f8264b51d71a4d9cc84ad5ade7a5957a3ea32c7b44beb915d269e9799e74bb2fa1cb25de2ac512b7b2d9e80f639f939f85e09985bb8d71ba5c7bc693a4f52c174b32e2340943182b81f7572bd85253aa1a199c9e414c4685286b1590ac720fb59295c9e12605bbda2f7981a5f2898ceec8a406a2c9142e638ce477fc9aa04bb73877eb473897e2ddc49be0dc771c8d7174e3e7d03845bb318e12bcdce0ddb1c7f300dec4afc0afb7b8ec06e726389a48728f9b9356412e4912b32c4cb38247693618a682aa2295691c174926c350864336a0544632cf280b05538c47bcc82225b2840dc33c6c738448228650c99c456911c58245318d841a64434051340d539e70c5c26114c6291d0e65c16821a394c603ca541c468aac7c98f3521b48a069ca72f5c7cba6006be1f6569f32ce0ae330cec7336cc40c71265fbf7e233e592d4540e454cf21638cd2d5997c00f685bd52fc5db93fd98603e46131ea9761e1bb2cfc34160b41d507d47b3c68b271ffce8413d61d405bef1bb670777e7c82f39d0e2e5105a00e29e67e0c3e423f822610742a6e85996f74ea15e63579d3c9ecb653e7b8d39f17bad7e964ad67a09956be93bc01bddf0a36b69dfd25d2cc71e10efdf64268c3267f38d2b6bd014c066421b4d3e611e058c0037a7f4485d05d0fc041b3731e6d563da3a59c62bca0be84ce7dffb742d7aa1d169595386c23ff4adf939cf722ef454d7b511f63cead5aec25cead58185f02db25770c4ac223551d77024cfcd393d40b50c0ee8eff0712db427a52aa07123f19c935f650a9b752f11adb8a53273e1fc07de23b5543fc4d1107ec3796713ff27e85cc7e5fefe8a7a19d3e7d290df5abfc0fa9a1b771ba9c86c2eb73e8633f87feeb87c8ce4f9b330a60706da21fba899e9ac7e817e5d16fbff3876f39c4df2593a22cf7b2bf4326cfa0be442687d74c7e924cc6d74c7e924c26d74c7e924ca6bf2893e08e369d432c797508c7ef9bc96df677cee489d4c7980b6d743d3d443eadb68e5fba371f20557553fa93db853666fde7c71c0f1a433c4f3478e87ec761f885ad2ffebcd1a9c7caeaf665ca593c8b0c885b540fe08d6d9db288feac6caea587b70dc23fe0cf6f8841b6f411f030f87747a69cf3c7a01bb045656bff8eb7015dad56ff00298aa945');
INSERT INTO public.showhand_packs VALUES ('dd4t404mi9psk3f5oe', 1, '\x78daa5534d6fdb300cbdef67e81c0c926ccb522e430fbd34408100b90d3be8839addcab26bc9018220ff7da2d7a618901cb6f94090e2e37b34299d493e4d40b6649c2082231ba233d93249dfbfaf74433a1d5d413857e79ad643afa6f45af96684828ecb6060265bbe2147884b613a131b16f389d7b557197a9e1b5bf07e1e638695af1b532e27f3380e25b241a7d423246b13e05adff4c21c5fe0e7d4b0482e05be044845a5b80974403d07f6956cbf933db6ff84147b340fa998039a1d26147a4f1d1a0cf7e83d204ea277c033b942d0a835bb962164b7926242aecc9895983d6078c05061b85bd53af2039bb33364fc0dd54a10d482d014eac60277a23550b1b62dc30151d38a716abda31aaca1d26b2914138ccaaa55428adf234226a90a49ad9833ba52b2115650c12cf735e5554b5b61bd00a5bcf2b5351cb8a2b471a6d1a6f18c575455383e07da853ec275c702777cf972feb80749e79b9700629e75cc38ef29e813eefc7d43552aad8c39243ff77823f4803cdf8a6bb0edb884b021b6eba7b2b6d2d3e5bfc4c44b9c8ff2cd6b6ee64fb1dde3e3f34d3dc6fe140ce06f2bfe8dcc0c3a8df183ed1fd8ef4fec2ef571ecdd9de779ad8161ca2772f905c6ca159d');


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

INSERT INTO public.showhand_practice VALUES ('dd4t4004vlbgbdtptg', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798706975085048, 1800028800, 20833, 4, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t400tstttnb5jni', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798706976405715, 1800028800, 20833, 3, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t4014enuqdce3s4', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798706976600621, 1800028800, 20833, 4, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t401d9vaj5j9mg8', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798706973930526, 1800028800, 20833, 2, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t402m6i584hgno7', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798706974485080, 1800028800, 20833, 3, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t4038nd8bj4kb6c', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798706975688607, 1800028800, 20833, 5, 4);
INSERT INTO public.showhand_practice VALUES ('dd4t403meoa0s9chtj', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798706976797621, 1800028800, 20833, 5, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t4053silfok577f', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798706976015586, 1800028800, 20833, 1, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t406irou7cbhjmf', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798706973052538, 1800028800, 20833, 1, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t406saorkof36cr', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798706976210124, 1800028800, 20833, 2, -2);
INSERT INTO public.showhand_practice VALUES ('dd67a03vgaaf67qu4l', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798706977329272, 1800201600, 20835, 1, -100);
INSERT INTO public.showhand_practice VALUES ('dd67a055jmktfpq5ab', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798706977999434, 1800201600, 20835, 2, NULL);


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

INSERT INTO public.showhand_tokens VALUES ('b888f77e762e473a1f4fc168f7831e7b953f89496ecaf0f6feb1ee9d5021c6e8', 'dd67aq34rjer3bup4d', 'dd67aq6t6msc9bvqv8', NULL, 1800172904, 'code', 1800172904, NULL, NULL);
INSERT INTO public.showhand_tokens VALUES ('e84a47fce92657704af68952b32ac106f580e2b946d20aece1d448fcfa528cb5', 'dd67a03r131aap2orj', 'dd67a047sqt5o34sqe', NULL, 1800172904, 'member', 1800172904, NULL, NULL);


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

\unrestrict pxhcVVTRNxrL97VlA6bpTkbdndu1FA0vwoqPO6a1qUzldrQTZUXAZdZsBo5mwJA

