--
-- PostgreSQL database dump
--

\restrict EMNmlIuizAvrAtxZXRQyU9zWc5D1iXEzGx9hPagLJghX80rCYggnSHRTo2vngBe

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

INSERT INTO public.showhand_acts VALUES ('dd4t404a4f9tei2t5c', 1, 1800000000, 'admin', 'forget', 'dd4t405i6bvjegp51n', '');
INSERT INTO public.showhand_acts VALUES ('dd67a0388fqgc8p8ut', 1, 1800172800, 'admin', 'new_season', '', '2');
INSERT INTO public.showhand_acts VALUES ('dd67a0388fqgc8p8ut', 2, 1800172805, 'admin', 'cancel_tournament', 'dd67a06n9t1dqfuo1i', '');
INSERT INTO public.showhand_acts VALUES ('dd67a0388fqgc8p8ut', 3, 1800172904, 'admin', 'ban', 'dd67a01apmp7uaf7tv', '');


--
-- Data for Name: showhand_clubs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_clubs VALUES ('dd4t404a4f9tei2t5c', 'earlier', 'host', '{}', 2, false, 1, NULL, 'UTC+8', 329660078049, 1, 0);
INSERT INTO public.showhand_clubs VALUES ('dd67a0388fqgc8p8ut', 'web', 'web', '{}', 7, false, 2, NULL, 'UTC+8', 559294990066, 40, 0);
INSERT INTO public.showhand_clubs VALUES ('dd67aq62gbv6kf3guv', 'chat:g', 'chat', '{}', 1, false, 1, NULL, 'UTC+8', 146540437538, 0, 0);


--
-- Data for Name: showhand_days; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_days VALUES ('dd4t404a4f9tei2t5c:day:20833', 'dd4t404a4f9tei2t5c', 20833, 1800028800, '69c24f145d217c58b60a59aca1989d411c52d787081e671d25aa55ef13ada2f2', 'dd4t405i6bvjegp51n');
INSERT INTO public.showhand_days VALUES ('dd4t404a4f9tei2t5c:day:20835', 'dd4t404a4f9tei2t5c', 20835, 1800201600, 'a5702c0a371e01c1073e76ce55679d567d0d7163cd658b77cc6557dc4064e744', NULL);


--
-- Data for Name: showhand_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 1, 1, 4118249638, '{"type":"opened","at":1800172800.0,"hand":"dd67a049p63auhf7fa","number":0,"venue":{"club":"dd4t404a4f9tei2t5c","frontend":"host","room":"classic","table":"dd67a0124nvei2np78","practice":{"kind":"daily","player":"dd4t406jnrv8qfa2br","until":1800201600.0,"day":20835,"deal":1}},"rules":{"timed":false,"bot_seconds":0},"seal":{"deck":["Qh","Jc","Td","Ac","8d","Jh","9c","Kd","9d","Jd","As","Kc","Kh","Js","Tc","Ts","8s","Ks","Th","Qs","Qd","8c","9h","Qc","Ah","Ad","9s","8h"],"secret":"f736ad56e990425ef2f6e0600c98cceda3af00d6ad8a41cdba6c9c46339c9130","root":"d23ec08e23c9432d829b796e42474d2ddae43fc96894a54c48c5051e4cf31a54"},"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 2, 1, 323347361, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 3, 1, 2320392664, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 4, 1, 2498123226, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 5, 1, 398828029, '{"type":"readied","at":1800172800.0,"player":"dd4t406jnrv8qfa2br","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 6, 1, 2195334805, '{"type":"started","at":1800172800.0,"entrants":[{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100},{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100},{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100}],"cap":100,"ante":2,"deck":["Kd","8s","8h","Ks","Qd","Tc","8d","Td","8c","Js","Qs","Kc","Ah","9d","Kh"],"holes":["Kd","8s","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 7, 1, 1121912203, '{"type":"dealt","at":1800172800.0,"up":["Ks","Qd","Tc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 8, 1, 2037869392, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[0,1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 9, 1, 1115383796, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 10, 1, 335305004, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 11, 1, 2492892015, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 12, 1, 183038756, '{"type":"drew","at":1800172800.0,"drawn":["8d","Td","8c"],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 13, 1, 1283840213, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 14, 1, 1496500707, '{"type":"chose","at":1800172800.0,"seat":2,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 15, 1, 2776622928, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 16, 1, 1642177229, '{"type":"turned","at":1800172800.0,"up":["8d","Td","8c"],"holes":["Kd","8s","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 17, 1, 582530619, '{"type":"round_opened","at":1800172800.0,"round":2,"waiting":[0,1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 18, 1, 1944184792, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 19, 1, 2463580527, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 20, 1, 3637815465, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 21, 1, 3301969328, '{"type":"drew","at":1800172800.0,"drawn":["Js","Qs","Kc"],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 22, 1, 2271254781, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"swap","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 23, 1, 1480331864, '{"type":"chose","at":1800172800.0,"seat":2,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 24, 1, 189705985, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 25, 1, 3106534218, '{"type":"turned","at":1800172800.0,"up":["Js","8s","Kc"],"holes":["Kd","Qs","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 26, 1, 725412665, '{"type":"round_opened","at":1800172800.0,"round":3,"waiting":[0,1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 27, 1, 3981862002, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 28, 1, 3666230301, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 29, 1, 4100838051, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 30, 1, 299824755, '{"type":"dealt","at":1800172800.0,"up":["Ah","9d","Kh"]}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 31, 1, 456050591, '{"type":"round_opened","at":1800172800.0,"round":4,"waiting":[2,0,1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 32, 1, 2107245225, '{"type":"acted","at":1800172800.0,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0,1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 33, 1, 2177057499, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 34, 1, 2715422867, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 35, 1, 3106592975, '{"type":"round_opened","at":1800172800.0,"round":5,"waiting":[2,0,1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 36, 1, 2228838546, '{"type":"acted","at":1800172800.0,"seat":2,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0,1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 37, 1, 2237076141, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 38, 1, 3054209044, '{"type":"acted","at":1800172800.0,"seat":1,"move":"fold","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 39, 1, 1763617032, '{"type":"round_opened","at":1800172800.0,"round":6,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 40, 1, 884320125, '{"type":"acted","at":1800172800.0,"seat":2,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 41, 1, 1190141402, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 42, 1, 3286476296, '{"type":"round_opened","at":1800172800.0,"round":7,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 43, 1, 3585496188, '{"type":"acted","at":1800172800.0,"seat":2,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 44, 1, 971061466, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 45, 1, 613996844, '{"type":"round_opened","at":1800172800.0,"round":8,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 46, 1, 2190528339, '{"type":"acted","at":1800172800.0,"seat":2,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 47, 1, 3846356291, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 48, 1, 4265972808, '{"type":"round_opened","at":1800172800.0,"round":9,"waiting":[2,0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 49, 1, 1901683473, '{"type":"acted","at":1800172800.0,"seat":2,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[0],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 50, 1, 3968740328, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a049p63auhf7fa', 51, 1, 1701711630, '{"type":"finished","at":1800172800.0,"shown":["Kd",null,"8h"],"result":{"winner":2,"pot":202,"net":[-100,-2,102],"categories":["pair",null,"two_pair"],"verdict":{"runner_up":0,"by":"category","better":"two_pair","worse":"pair"}}}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 1, 1, 3571306295, '{"type":"opened","at":1800172800.0,"hand":"dd67a04a6d81i3qclq","number":0,"venue":{"club":"dd4t404a4f9tei2t5c","frontend":"host","room":"classic","table":"dd67a03q533p0cbcjb","practice":{"kind":"daily","player":"dd4t406jnrv8qfa2br","until":1800201600.0,"day":20835,"deal":2}},"rules":{"timed":false,"bot_seconds":0},"seal":{"deck":["8s","Js","Tc","Qc","9h","Qd","Jh","Kh","As","Th","Jd","8c","Ac","Jc","Kc","Td","Ks","Ad","9d","Qh","Qs","Ts","8d","Ah","8h","9c","9s","Kd"],"secret":"c82d11a1caca98296fd30e9ce315082c311f3678b8b5d2c62f87d4bd2a34c190","root":"fc2822710a6edbfc3f19625ec035bd8c38faa1c82978a395c960520d86efb1d0"},"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 2, 1, 3648751990, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 3, 1, 107266211, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 4, 1, 963695437, '{"type":"sat","at":1800172800.0,"entrant":{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 5, 1, 2330088610, '{"type":"readied","at":1800172800.0,"player":"dd4t406jnrv8qfa2br","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 6, 1, 3936634433, '{"type":"started","at":1800172800.0,"entrants":[{"player":"bot-2","name":"Bot 2","bot":"hard","chips":100},{"player":"bot-1","name":"Bot 1","bot":"hard","chips":100},{"player":"dd4t406jnrv8qfa2br","name":"KEEN","bot":null,"chips":100}],"cap":100,"ante":2,"deck":["Qh","Qs","8d","Jd","Th","Kd","Ad","9c","9s","Ac","Jc","Js","8h","Ks","Jh"],"holes":["Qh","Qs","8d"]}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 7, 1, 608641995, '{"type":"dealt","at":1800172800.0,"up":["Jd","Th","Kd"]}');
INSERT INTO public.showhand_events VALUES ('dd67a04a6d81i3qclq', 8, 1, 2123912788, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[2,0,1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 1, 1, 618053853, '{"type":"opened","at":1800172800.0,"hand":"dd67a03acliontleq0","number":1,"venue":{"club":"dd67a0388fqgc8p8ut","frontend":"web","room":"classic","table":"dd67a01bbvnfp4brbn"},"rules":{},"seal":{"deck":["8h","Kd","Qh","Tc","Ks","8d","Ah","Ad","Qd","8s","As","Kh","Ac","Jc","Td","Th","Jh","9d","Ts","Kc","Jd","9c","8c","Qc","9h","Qs","9s","Js"],"secret":"69f67b7a0a73883417d4cf23f46c4e4586a1a032e6637fb0797f692cf2981d18","root":"64c816e9d04e5c1913c65987ad3a8a7200374656834723ea065a15bef9c480eb"},"deadline":1800173400.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 2, 1, 3501420090, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a07ukii26r7lig","name":"A","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 3, 1, 1289292880, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a023o93rfqi9dv","name":"B","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 4, 1, 475651745, '{"type":"readied","at":1800172800.0,"player":"dd67a07ukii26r7lig","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 5, 1, 3923040406, '{"type":"readied","at":1800172800.0,"player":"dd67a023o93rfqi9dv","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 6, 1, 1906312144, '{"type":"started","at":1800172800.0,"entrants":[{"player":"dd67a023o93rfqi9dv","name":"B","bot":null,"chips":1000},{"player":"dd67a07ukii26r7lig","name":"A","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Td","Ts","Js","As","8c","Kd","8h","Jd","9d","Jh"],"holes":["Td","Ts"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 7, 1, 2162195071, '{"type":"dealt","at":1800172800.0,"up":["Js","As"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 8, 1, 3094431001, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 9, 1, 860928410, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 10, 1, 2833868915, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 11, 1, 2566476420, '{"type":"drew","at":1800172800.0,"drawn":["8c","Kd"],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 12, 1, 2428981159, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 13, 1, 1230331088, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 14, 1, 4054344972, '{"type":"turned","at":1800172800.0,"up":["8c","Kd"],"holes":["Td","Ts"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 15, 1, 3783283973, '{"type":"round_opened","at":1800172800.0,"round":2,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 16, 1, 1432182065, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 17, 1, 1573479397, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 18, 1, 909740569, '{"type":"drew","at":1800172800.0,"drawn":["8h","Jd"],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 19, 1, 1189666285, '{"type":"chose","at":1800172800.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 20, 1, 15802537, '{"type":"chose","at":1800172800.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 21, 1, 3960889545, '{"type":"turned","at":1800172800.0,"up":["8h","Jd"],"holes":["Td","Ts"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 22, 1, 3067543550, '{"type":"round_opened","at":1800172800.0,"round":3,"waiting":[0,1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 23, 1, 616840337, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 24, 1, 1115771565, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 25, 1, 4168136800, '{"type":"dealt","at":1800172800.0,"up":["9d","Jh"]}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 26, 1, 2723550312, '{"type":"round_opened","at":1800172800.0,"round":4,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 27, 1, 4033190202, '{"type":"acted","at":1800172800.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 28, 1, 3873856553, '{"type":"acted","at":1800172800.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 29, 1, 4244644700, '{"type":"round_opened","at":1800172800.0,"round":5,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 30, 1, 855007301, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 31, 1, 1877395534, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 32, 1, 3346040248, '{"type":"round_opened","at":1800172800.0,"round":6,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 33, 1, 2047578824, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 34, 1, 4123960857, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 35, 1, 3989906916, '{"type":"round_opened","at":1800172800.0,"round":7,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 36, 1, 112368950, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 37, 1, 3310398495, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 38, 1, 303458084, '{"type":"round_opened","at":1800172800.0,"round":8,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 39, 1, 1125584246, '{"type":"acted","at":1800172800.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 40, 1, 3937584200, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 41, 1, 3831740206, '{"type":"round_opened","at":1800172800.0,"round":9,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 42, 1, 4166357053, '{"type":"acted","at":1800172800.0,"seat":1,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 43, 1, 3922750818, '{"type":"acted","at":1800172800.0,"seat":0,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a03acliontleq0', 44, 1, 3066979071, '{"type":"finished","at":1800172800.0,"shown":["Td","Ts"],"result":{"winner":1,"pot":200,"net":[-100,100],"categories":["pair","pair"],"verdict":{"runner_up":0,"by":"rank","better":"J","worse":"8"}}}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 1, 1, 2857239759, '{"type":"opened","at":1800172800.0,"hand":"dd67a01v33qs1joprb","number":2,"venue":{"club":"dd67a0388fqgc8p8ut","frontend":"web","room":"classic","table":"dd67a01bbvnfp4brbn"},"rules":{},"seal":{"deck":["9s","9d","Td","Ks","Tc","Qc","Kc","Kh","Ac","Ah","9c","Jd","Ad","9h","8d","Qh","As","8s","Th","Ts","Qd","8c","Qs","Kd","Jc","8h","Js","Jh"],"secret":"b1e2b57378090c72fa8dbed4f151c4001992c96a9f5a262b8f6655817a029085","root":"5309944d1538a4ead36bd427e2c15d983299b1a66b25166354ac0dddfb23f3a6"},"deadline":1800173400.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 2, 1, 453731218, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a023o93rfqi9dv","name":"B","bot":null,"chips":900}}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 3, 1, 2595921163, '{"type":"sat","at":1800172800.0,"entrant":{"player":"dd67a07ukii26r7lig","name":"A","bot":null,"chips":1100}}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 4, 1, 854628330, '{"type":"readied","at":1800172800.0,"player":"dd67a023o93rfqi9dv","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 5, 1, 3544303737, '{"type":"readied","at":1800172800.0,"player":"dd67a07ukii26r7lig","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 6, 1, 433397794, '{"type":"started","at":1800172800.0,"entrants":[{"player":"dd67a023o93rfqi9dv","name":"B","bot":null,"chips":900},{"player":"dd67a07ukii26r7lig","name":"A","bot":null,"chips":1100}],"cap":100,"ante":2,"deck":["Jc","Qc","Kh","As","9s","8c","Ah","Kc","Qd","8d"],"holes":["Jc","Qc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 7, 1, 3764326234, '{"type":"dealt","at":1800172800.0,"up":["Kh","As"]}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 8, 1, 4115519870, '{"type":"round_opened","at":1800172800.0,"round":1,"waiting":[1,0],"deadline":1800172830.0}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 1, 1, 2185956491, '{"type":"opened","at":1800172801.0,"hand":"dd67a088n7enb5e0vk","number":3,"venue":{"club":"dd67a0388fqgc8p8ut","frontend":"web","room":"classic","table":"dd67a0cj2fair040nm","tournament":"dd67a06n9t1dqfuo1i"},"rules":{"min_chips":3},"seal":{"deck":["Tc","9d","Jh","9h","Qh","Qc","8s","As","8c","Kc","Ac","Qs","Jd","Kh","Js","Kd","Jc","Qd","Ks","Td","9c","8h","9s","Ad","Ts","Ah","8d","Th"],"secret":"42f16af2ee0788298a4f9bf59017cd272b4a7c4df6fb88be98f8352e51619fd7","root":"b0da76514281f51c987952c0f3029a67c17dcaf609cfef63cacb3a74d53aba5c"},"deadline":1800172806.0}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 2, 1, 2334082019, '{"type":"sat","at":1800172801.0,"entrant":{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 3, 1, 2006187293, '{"type":"sat","at":1800172801.0,"entrant":{"player":"dd67a07ihvvpaeqi61","name":"E","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 4, 1, 3422697193, '{"type":"walked_out","at":1800172801.0,"player":"dd67a06rqms8n60q91"}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 5, 1, 657906839, '{"type":"walked_out","at":1800172801.0,"player":"dd67a07ihvvpaeqi61"}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 6, 1, 1336895446, '{"type":"started","at":1800172801.0,"entrants":[{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":1000},{"player":"dd67a07ihvvpaeqi61","name":"E","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Ad","Kd","8c","8s","Qh","Qc","Jc","As","Th","Jd"],"holes":["Ad","Kd"]}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 7, 1, 1275030177, '{"type":"dealt","at":1800172801.0,"up":["8c","8s"]}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 8, 1, 3984296538, '{"type":"round_opened","at":1800172801.0,"round":1,"waiting":[1,0],"deadline":1800172831.0}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 9, 1, 3532890813, '{"type":"acted","at":1800172801.0,"seat":1,"move":"fold","paid":0,"raised":0,"forced":"left","waiting":[],"deadline":1800172831.0}');
INSERT INTO public.showhand_events VALUES ('dd67a088n7enb5e0vk', 10, 1, 1708917644, '{"type":"finished","at":1800172801.0,"shown":[null,null],"result":{"winner":0,"pot":4,"net":[2,-2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 9, 1, 3740874872, '{"type":"resumed","at":1800172805.0,"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 1, 1, 351897291, '{"type":"opened","at":1800172805.0,"hand":"dd67a1cuitm9h28a4m","number":4,"venue":{"club":"dd67a0388fqgc8p8ut","frontend":"web","room":"classic","table":"dd67a1bs9pjrjh3g8r","tournament":"dd67a1d501bd82d314"},"rules":{"min_chips":3},"seal":{"deck":["Ac","9d","Ah","Tc","Ad","Ts","Qc","8s","Qh","Kd","Th","8d","9h","Qs","Jh","Kh","Ks","9s","8c","Jd","Kc","As","8h","Jc","Js","Qd","Td","9c"],"secret":"6f2af11ba7deb20bde9db8751927ac03ea9581152d70ceb14f1ca723e91729fd","root":"6b75bdf103a4d153727c829a56fcff3d7a1535fc917d8a51fd750d7912d0268b"},"deadline":1800172810.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 2, 1, 3867021737, '{"type":"sat","at":1800172805.0,"entrant":{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 3, 1, 15618139, '{"type":"sat","at":1800172805.0,"entrant":{"player":"dd67a01apmp7uaf7tv","name":"D","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 10, 1, 4168994217, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 11, 1, 558772970, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 12, 1, 3140020668, '{"type":"drew","at":1800172805.0,"drawn":["9s","8c"],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 13, 1, 3429011148, '{"type":"chose","at":1800172805.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 14, 1, 3339644632, '{"type":"chose","at":1800172805.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 15, 1, 539559737, '{"type":"turned","at":1800172805.0,"up":["9s","8c"],"holes":["Jc","Qc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 16, 1, 1434605940, '{"type":"round_opened","at":1800172805.0,"round":2,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 17, 1, 3813231006, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 18, 1, 1468373831, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 19, 1, 3406509, '{"type":"drew","at":1800172805.0,"drawn":["Ah","Kc"],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 20, 1, 3572765166, '{"type":"chose","at":1800172805.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 21, 1, 2217455140, '{"type":"chose","at":1800172805.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 22, 1, 2987483875, '{"type":"turned","at":1800172805.0,"up":["Ah","Kc"],"holes":["Jc","Qc"]}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 23, 1, 2381781920, '{"type":"round_opened","at":1800172805.0,"round":3,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 24, 1, 3859147379, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 25, 1, 738323491, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 26, 1, 2032297300, '{"type":"dealt","at":1800172805.0,"up":["Qd","8d"]}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 27, 1, 422066657, '{"type":"round_opened","at":1800172805.0,"round":4,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 28, 1, 1178210451, '{"type":"acted","at":1800172805.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 29, 1, 2745649085, '{"type":"acted","at":1800172805.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 30, 1, 3396141285, '{"type":"round_opened","at":1800172805.0,"round":5,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 31, 1, 1671336932, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 32, 1, 1344695878, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 33, 1, 3558477187, '{"type":"round_opened","at":1800172805.0,"round":6,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 34, 1, 2285755109, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 35, 1, 1225858864, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 36, 1, 4077866119, '{"type":"round_opened","at":1800172805.0,"round":7,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 37, 1, 4206744263, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 38, 1, 3981291246, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 39, 1, 2849250586, '{"type":"round_opened","at":1800172805.0,"round":8,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 40, 1, 4194138143, '{"type":"acted","at":1800172805.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 41, 1, 1360765452, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 42, 1, 257479595, '{"type":"round_opened","at":1800172805.0,"round":9,"waiting":[1,0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 43, 1, 321534081, '{"type":"acted","at":1800172805.0,"seat":1,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[0],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 44, 1, 1929278470, '{"type":"acted","at":1800172805.0,"seat":0,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a01v33qs1joprb', 45, 1, 285316678, '{"type":"finished","at":1800172805.0,"shown":["Jc","Qc"],"result":{"winner":1,"pot":200,"net":[-100,100],"categories":["high_card","pair"],"verdict":{"runner_up":0,"by":"category","better":"pair","worse":"high_card"}}}');
INSERT INTO public.showhand_events VALUES ('dd67a1ap3g7b9i9631', 1, 1, 316847140, '{"type":"opened","at":1800172805.0,"hand":"dd67a1ap3g7b9i9631","number":5,"venue":{"club":"dd67a0388fqgc8p8ut","frontend":"web","room":"classic","table":"dd67a01bbvnfp4brbn"},"rules":{},"seal":{"deck":["Ad","Ks","Jh","9d","Td","Qc","8d","Kd","9s","9c","Th","Js","Qh","Jc","Qs","8c","Kc","Ts","9h","8h","Ah","Jd","8s","Qd","Tc","Kh","Ac","As"],"secret":"7f27d6773454624ec944bc691b4b4ffd8cc6287464991d51564dbcef1406d7b2","root":"e40defb501e250bd13252279794700a779f9094c2afc6a404c0db801ca60b95b"},"deadline":1800173405.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1ap3g7b9i9631', 2, 1, 2739618062, '{"type":"sat","at":1800172805.0,"entrant":{"player":"dd67a023o93rfqi9dv","name":"B","bot":null,"chips":800}}');
INSERT INTO public.showhand_events VALUES ('dd67a1ap3g7b9i9631', 3, 1, 729403092, '{"type":"left","at":1800172805.0,"player":"dd67a07ukii26r7lig","name":"A","reason":"left"}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 4, 1, 59779407, '{"type":"walked_out","at":1800172805.0,"player":"dd67a06rqms8n60q91"}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 5, 1, 2412108896, '{"type":"walked_out","at":1800172805.0,"player":"dd67a01apmp7uaf7tv"}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 6, 1, 2197047056, '{"type":"started","at":1800172805.0,"entrants":[{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":20},{"player":"dd67a01apmp7uaf7tv","name":"D","bot":null,"chips":20}],"cap":20,"ante":2,"deck":["Kh","8d","Th","8h","9h","8s","Jc","Ts","Qh","Qc"],"holes":["Kh","8d"]}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 7, 1, 3591310454, '{"type":"dealt","at":1800172805.0,"up":["Th","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 8, 1, 2960427730, '{"type":"round_opened","at":1800172805.0,"round":1,"waiting":[0,1],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 9, 1, 1023727023, '{"type":"acted","at":1800172805.0,"seat":0,"move":"fold","paid":0,"raised":0,"forced":"left","waiting":[],"deadline":1800172835.0}');
INSERT INTO public.showhand_events VALUES ('dd67a1cuitm9h28a4m', 10, 1, 2679022357, '{"type":"finished","at":1800172805.0,"shown":[null,null],"result":{"winner":1,"pot":4,"net":[-2,2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 1, 1, 3311265522, '{"type":"opened","at":1800172808.0,"hand":"dd67a24ar4ahbteben","number":6,"venue":{"club":"dd67a0388fqgc8p8ut","frontend":"web","room":"classic","table":"dd67a20qqrh9gofbfh","tournament":"dd67a1d501bd82d314"},"rules":{"min_chips":3},"seal":{"deck":["9h","8d","Ah","Ad","8c","9c","8s","Jh","Kc","Jc","Jd","Qs","Ts","Ks","9s","Js","Qh","Qd","As","Kh","Ac","Td","9d","Qc","Tc","8h","Kd","Th"],"secret":"4663345d3f082959921b70086189a03813b6b55da0b1bfdb6a290584609c7126","root":"c53c40771905c6f0c8d4e144d47b25767d990f68de80f0d1eb1cdbbd17ad524b"},"deadline":1800172813.0}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 2, 1, 1240450169, '{"type":"sat","at":1800172808.0,"entrant":{"player":"dd67a07ukii26r7lig","name":"A","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 3, 1, 3216678563, '{"type":"sat","at":1800172808.0,"entrant":{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":18}}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 4, 1, 817660334, '{"type":"readied","at":1800172814.0,"player":"dd67a07ukii26r7lig","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 5, 1, 3564399435, '{"type":"readied","at":1800172814.0,"player":"dd67a06rqms8n60q91","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 6, 1, 1346794327, '{"type":"started","at":1800172814.0,"entrants":[{"player":"dd67a07ukii26r7lig","name":"A","bot":null,"chips":20},{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":18}],"cap":18,"ante":2,"deck":["Kd","Qs","Ts","Qh","Ah","9s","8c","Th","Jh","Kh"],"holes":["Kd","Qs"]}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 7, 1, 2904727392, '{"type":"dealt","at":1800172814.0,"up":["Ts","Qh"]}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 8, 1, 3778504776, '{"type":"round_opened","at":1800172814.0,"round":1,"waiting":[1,0],"deadline":1800172844.0}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 9, 1, 235760917, '{"type":"went_away","at":1800172844.0,"seats":[1],"deadline":1800172904.0}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 10, 1, 2406858096, '{"type":"acted","at":1800172904.0,"seat":1,"move":"fold","paid":0,"raised":0,"forced":"timed_out","waiting":[],"deadline":1800172934.0}');
INSERT INTO public.showhand_events VALUES ('dd67a24ar4ahbteben', 11, 1, 2001845851, '{"type":"finished","at":1800172904.0,"shown":[null,null],"result":{"winner":0,"pot":4,"net":[2,-2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 1, 1, 1792172153, '{"type":"opened","at":1800172904.0,"hand":"dd67aq0dcrc6tmorgl","number":7,"venue":{"club":"dd67a0388fqgc8p8ut","frontend":"web","room":"quick","table":"dd67aq6kp41k0kpc2f","tournament":"dd67aq2abi8ao78m2v"},"rules":{"min_chips":3,"swap_cards":[],"extra_rounds":false},"seal":{"deck":["8s","Qs","Jc","8c","Qd","Td","9s","Tc","Th","Ks","Qh","9c","Ac","Ad","Ah","8h","Qc","As","Js","8d","9h","Kd","Ts","Jd","Kc","9d","Jh","Kh"],"secret":"5f7f8b7564dcddb1afd923762bd700708fb41d383f3b8fc5f7eb7dc74a1fcd1e","root":"0b2ca46cc5206631b8c36586d3d3b1a59c983783a1442b5485aa9774de898cc4"},"deadline":1800172909.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 2, 1, 622225636, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67a07ihvvpaeqi61","name":"E","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 3, 1, 14898166, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 4, 1, 871308955, '{"type":"readied","at":1800172904.0,"player":"dd67a07ihvvpaeqi61","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 5, 1, 1950010505, '{"type":"readied","at":1800172904.0,"player":"dd67a06rqms8n60q91","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 6, 1, 2918209765, '{"type":"started","at":1800172904.0,"entrants":[{"player":"dd67a06rqms8n60q91","name":"C","bot":null,"chips":1000},{"player":"dd67a07ihvvpaeqi61","name":"E","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Kh","Ac","8d","9h","Ah","Ts","Js","As","Ad","8c"],"holes":["Kh","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 7, 1, 2742328250, '{"type":"dealt","at":1800172904.0,"up":["8d","9h"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 8, 1, 326914305, '{"type":"round_opened","at":1800172904.0,"round":1,"waiting":[1,0],"deadline":1800172934.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq0dcrc6tmorgl', 9, 1, 772621313, '{"type":"acted","at":1800172904.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800172934.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 1, 1, 3334988343, '{"type":"opened","at":1800172904.0,"hand":"dd67aq7kknqtb6te2l","number":1,"venue":{"club":"dd67aq62gbv6kf3guv","frontend":"chat","room":"classic","table":"dd67aq31jek91bsbmq","place":"","number":1},"rules":{},"seal":{"deck":["Qd","9s","Ah","Th","Tc","Kd","Kh","Ks","Js","Td","Jd","8d","Kc","Qc","Ad","8c","Jc","8s","Jh","As","9d","8h","Ts","Ac","9c","9h","Qs","Qh"],"secret":"f133eac9a057b3de8c5c42618cd835606e0aa79262423ca3573e3565e356d5a9","root":"907591cad1de2a492c382ca3b6221ae8abbe883d02fa69f98b1124d62a34b2f7"},"deadline":1800173504.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 2, 1, 1162707521, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67aq7hbfnp6bab6t","name":"Ann","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 3, 1, 3939598301, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67aq7b8edtqj3lat","name":"Bob","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 4, 1, 2119980113, '{"type":"readied","at":1800172904.0,"player":"dd67aq7b8edtqj3lat","cut":"2@1800172904"}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 5, 1, 904927440, '{"type":"sat","at":1800172904.0,"entrant":{"player":"dd67aq0hbg7tagev2a","name":"Cat","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 6, 1, 3631578887, '{"type":"readied","at":1800172904.0,"player":"dd67aq0hbg7tagev2a","cut":"3@1800172904"}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 7, 1, 3695173624, '{"type":"clock_set","at":1800172904.0,"deadline":1800172964.0}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 8, 1, 4218391720, '{"type":"readied","at":1800172904.0,"player":"dd67aq7hbfnp6bab6t","cut":"4@1800172904"}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 9, 1, 3801067896, '{"type":"started","at":1800172904.0,"entrants":[{"player":"dd67aq7b8edtqj3lat","name":"Bob","bot":null,"chips":1000},{"player":"dd67aq7hbfnp6bab6t","name":"Ann","bot":null,"chips":1000},{"player":"dd67aq0hbg7tagev2a","name":"Cat","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Jd","Ad","Kc","Tc","Qh","Kh","9c","Js","9d","Ts","Td","As","Qd","Ac","Ah"],"holes":["Jd","Ad","Kc"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 10, 1, 918075057, '{"type":"dealt","at":1800172904.0,"up":["Tc","Qh","Kh"]}');
INSERT INTO public.showhand_events VALUES ('dd67aq7kknqtb6te2l', 11, 1, 2081851031, '{"type":"round_opened","at":1800172904.0,"round":1,"waiting":[2,0,1],"deadline":1800172934.0}');


--
-- Data for Name: showhand_followers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_followers VALUES ('counter', 1798708540281150, 'the follower ''counter'' stopped at hand dd4t404mi9psk3f5oe, cursor 1798708540285526: ValueError(''it stops at the second entry'')');
INSERT INTO public.showhand_followers VALUES ('showhand honours', 1798708542045815, NULL);


--
-- Data for Name: showhand_hands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_hands VALUES ('dd4t401mvek2js597h', 'dd4t404a4f9tei2t5c', 1, 'host', 'dd4t402arubo1j646t', 1798708540238399, 1798708540281151, 'finished', 44, 3510695960, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t404mi9psk3f5oe', 'dd4t404a4f9tei2t5c', 2, 'host', 'dd4t402arubo1j646t', 1798708540281153, 1798708540285527, 'void', 6, 4175170950, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t406irou7cbhjmf', 'dd4t404a4f9tei2t5c', -237416385485524688, 'host', 'dd4t402lrcipm01bgf', 1798708540286689, 1798708540379447, 'finished', 28, 2181088316, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t401d9vaj5j9mg8', 'dd4t404a4f9tei2t5c', -51016604203670025, 'host', 'dd4t405ph3i0mmlqon', 1798708540385668, 1798708540428242, 'finished', 33, 1960728517, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t402m6i584hgno7', 'dd4t404a4f9tei2t5c', -97058469971517192, 'host', 'dd4t406s4a38idifoi', 1798708540434111, 1798708540471701, 'finished', 28, 2844058684, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4004vlbgbdtptg', 'dd4t404a4f9tei2t5c', -5617800427005873, 'host', 'dd4t404e5iqm0j7hfl', 1798708540477432, 1798708540521818, 'finished', 34, 2777149010, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4038nd8bj4kb6c', 'dd4t404a4f9tei2t5c', -117917411852299469, 'host', 'dd4t404lkv1548oc4d', 1798708540527666, 1798708540574344, 'finished', 45, 3870019538, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4053silfok577f', 'dd4t404a4f9tei2t5c', -184527376930217200, 'host', 'dd4t403cpffdpgvo29', 1798708540580542, 1798708540731736, 'finished', 55, 3601306233, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t406saorkof36cr', 'dd4t404a4f9tei2t5c', -248077161514244508, 'host', 'dd4t401b5q6kebii3k', 1798708540737376, 1798708540855458, 'finished', 51, 2007630985, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t400tstttnb5jni', 'dd4t404a4f9tei2t5c', -33669173908524787, 'host', 'dd4t404ccmcp5ekp3p', 1798708540856671, 1798708540980277, 'finished', 55, 3254825549, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4014enuqdce3s4', 'dd4t404a4f9tei2t5c', -41051325781708677, 'host', 'dd4t401bpo5tsddbl4', 1798708540981462, 1798708541110394, 'finished', 51, 705615511, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t403meoa0s9chtj', 'dd4t404a4f9tei2t5c', -133375503042496436, 'host', 'dd4t40093tulou6s54', 1798708541111730, 1798708541177307, 'finished', 38, 3432804090, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4007r7gfsjlo4s', 'dd4t404a4f9tei2t5c', -8839540797792413, 'host', 'dd4t4039hrv0beenc8', 1798708541182607, 1798708541219498, 'finished', 28, 2174839619, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t404a0l82eeqs3m', 'dd4t404a4f9tei2t5c', -155397554399178871, 'host', 'dd4t405ambg0ic8jcu', 1798708541225307, 1798708541266517, 'finished', 33, 1828594745, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t403vgaaf67qu4l', 'dd4t404a4f9tei2t5c', -143563593151772822, 'host', 'dd4t405kjeh6dn1bsu', 1798708541272367, 1798708541308739, 'finished', 28, 2225751248, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4055jmktfpq5ab', 'dd4t404a4f9tei2t5c', -186466895818200396, 'host', 'dd4t4044bch9iujbv4', 1798708541314832, 1798708541359230, 'finished', 34, 859697151, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4047sqt5o34sqe', 'dd4t404a4f9tei2t5c', -153011239754298191, 'host', 'dd4t403r131aap2orj', 1798708541365468, 1798708541415251, 'finished', 45, 3457141248, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a049p63auhf7fa', 'dd4t404a4f9tei2t5c', -155134608451018219, 'host', 'dd67a0124nvei2np78', 1798708541521083, 1798708541636684, 'finished', 51, 1701711630, NULL, 1800172800, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a04a6d81i3qclq', 'dd4t404a4f9tei2t5c', -155599863587615419, 'host', 'dd67a03q533p0cbcjb', 1798708541637916, 1798708541637916, 'playing', 8, 2123912788, 1e+18, 1800172800, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a03acliontleq0', 'dd67a0388fqgc8p8ut', 1, 'web', 'dd67a01bbvnfp4brbn', 1798708541656141, 1798708541696886, 'finished', 44, 3066979071, NULL, 1800172800, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a01v33qs1joprb', 'dd67a0388fqgc8p8ut', 2, 'web', 'dd67a01bbvnfp4brbn', 1798708541696888, 1798708541781194, 'finished', 45, 285316678, NULL, 1800172805, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a088n7enb5e0vk', 'dd67a0388fqgc8p8ut', 3, 'web', 'dd67a0cj2fair040nm', 1798708541725969, 1798708541730098, 'finished', 10, 1708917644, NULL, 1800172801, NULL, NULL, 'dd67a06n9t1dqfuo1i', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a1cuitm9h28a4m', 'dd67a0388fqgc8p8ut', 4, 'web', 'dd67a1bs9pjrjh3g8r', 1798708541742177, 1798708541787022, 'finished', 10, 2679022357, NULL, 1800172805, NULL, NULL, 'dd67a1d501bd82d314', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a1ap3g7b9i9631', 'dd67a0388fqgc8p8ut', 5, 'web', 'dd67a01bbvnfp4brbn', 1798708541781196, 1798708541781196, 'gathering', 3, 729403092, 1800173405, 1800172805, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67a24ar4ahbteben', 'dd67a0388fqgc8p8ut', 6, 'web', 'dd67a20qqrh9gofbfh', 1798708541792788, 1798708542045814, 'finished', 11, 2001845851, NULL, 1800172904, NULL, NULL, 'dd67a1d501bd82d314', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67aq0dcrc6tmorgl', 'dd67a0388fqgc8p8ut', 7, 'web', 'dd67aq6kp41k0kpc2f', 1798708542061397, 1798708542067278, 'playing', 9, 772621313, 1800172934, 1800172904, NULL, NULL, 'dd67aq2abi8ao78m2v', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd67aq7kknqtb6te2l', 'dd67aq62gbv6kf3guv', 1, 'chat', 'dd67aq31jek91bsbmq', 1798708542075814, 1798708542147337, 'playing', 11, 2081851031, 1800172934, 1800172904, '', 1, NULL, 'web', '[{"player":"dd67aq7b8edtqj3lat","round":1,"held":{"kind":"fold","amount":null,"cut":null}},{"player":"dd67aq7hbfnp6bab6t","order":"call_down"}]', false);


--
-- Data for Name: showhand_heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_heartbeats VALUES ('chat', 1800172904, '[[1800000000.0,1800172800.0],[1800172801.0,1800172808.0]]');
INSERT INTO public.showhand_heartbeats VALUES ('host', 1800172904, '[[1800000000.0,1800172800.0],[1800172801.0,1800172808.0]]');
INSERT INTO public.showhand_heartbeats VALUES ('web', 1800172904, '[[1800172801.0,1800172808.0]]');


--
-- Data for Name: showhand_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_ledger VALUES ('forget:dd4t405i6bvjegp51n:1798708541428913', 'player:dd4t405i6bvjegp51n', 'house', 1100, 1800000000, 637372871);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t401mvek2js597h:settle:1', 'hand:dd4t401mvek2js597h', 'player:dd4t405i6bvjegp51n', 200, 1800000000, 3120377510);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t401mvek2js597h:stake:0', 'player:dd4t406jnrv8qfa2br', 'hand:dd4t401mvek2js597h', 100, 1800000000, 271551976);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t401mvek2js597h:stake:1', 'player:dd4t405i6bvjegp51n', 'hand:dd4t401mvek2js597h', 100, 1800000000, 222727705);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a01v33qs1joprb:settle:1', 'hand:dd67a01v33qs1joprb', 'player:dd67a07ukii26r7lig', 200, 1800172805, 2881026880);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a01v33qs1joprb:stake:0', 'player:dd67a023o93rfqi9dv', 'hand:dd67a01v33qs1joprb', 100, 1800172800, 4056023890);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a01v33qs1joprb:stake:1', 'player:dd67a07ukii26r7lig', 'hand:dd67a01v33qs1joprb', 100, 1800172800, 1163283866);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a03acliontleq0:settle:1', 'hand:dd67a03acliontleq0', 'player:dd67a07ukii26r7lig', 200, 1800172800, 1695159850);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a03acliontleq0:stake:0', 'player:dd67a023o93rfqi9dv', 'hand:dd67a03acliontleq0', 100, 1800172800, 4203913912);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67a03acliontleq0:stake:1', 'player:dd67a07ukii26r7lig', 'hand:dd67a03acliontleq0', 100, 1800172800, 1309076592);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67aq7kknqtb6te2l:stake:0', 'player:dd67aq7b8edtqj3lat', 'hand:dd67aq7kknqtb6te2l', 100, 1800172904, 557254183);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67aq7kknqtb6te2l:stake:1', 'player:dd67aq7hbfnp6bab6t', 'hand:dd67aq7kknqtb6te2l', 100, 1800172904, 3378259895);
INSERT INTO public.showhand_ledger VALUES ('hand:dd67aq7kknqtb6te2l:stake:2', 'player:dd67aq0hbg7tagev2a', 'hand:dd67aq7kknqtb6te2l', 100, 1800172904, 14599889);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t403s56cotlsfri', 'house', 'player:dd4t403s56cotlsfri', 1000, 1800000000, 4053282172);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t405i6bvjegp51n', 'house', 'player:dd4t405i6bvjegp51n', 1000, 1800000000, 2913742468);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t406jnrv8qfa2br', 'house', 'player:dd4t406jnrv8qfa2br', 1000, 1800000000, 2645962857);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a01apmp7uaf7tv', 'house', 'player:dd67a01apmp7uaf7tv', 1000, 1800172800, 2999331941);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a023o93rfqi9dv', 'house', 'player:dd67a023o93rfqi9dv', 1000, 1800172800, 3045495995);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a06rqms8n60q91', 'house', 'player:dd67a06rqms8n60q91', 1000, 1800172800, 1340022249);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a07ihvvpaeqi61', 'house', 'player:dd67a07ihvvpaeqi61', 1000, 1800172800, 2887302835);
INSERT INTO public.showhand_ledger VALUES ('start:dd67a07ukii26r7lig', 'house', 'player:dd67a07ukii26r7lig', 1000, 1800172800, 3163354210);
INSERT INTO public.showhand_ledger VALUES ('start:dd67aq0hbg7tagev2a', 'house', 'player:dd67aq0hbg7tagev2a', 1000, 1800172904, 3799221327);
INSERT INTO public.showhand_ledger VALUES ('start:dd67aq7b8edtqj3lat', 'house', 'player:dd67aq7b8edtqj3lat', 1000, 1800172904, 61960203);
INSERT INTO public.showhand_ledger VALUES ('start:dd67aq7hbfnp6bab6t', 'house', 'player:dd67aq7hbfnp6bab6t', 1000, 1800172904, 136188581);


--
-- Data for Name: showhand_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_log VALUES ('dd4t401mvek2js597h', 'dd4t404a4f9tei2t5c', 'hand', 20833, 1798708540281150, 1, 1798708540281150);
INSERT INTO public.showhand_log VALUES ('dd4t404a4f9tei2t5c:day:20833', 'dd4t404a4f9tei2t5c', 'daily', 20833, 1798708541492235, NULL, 1798708541492235);
INSERT INTO public.showhand_log VALUES ('dd4t404mi9psk3f5oe', 'dd4t404a4f9tei2t5c', 'hand', 20833, 1798708540285526, NULL, 1798708540285526);
INSERT INTO public.showhand_log VALUES ('dd67a01v33qs1joprb', 'dd67a0388fqgc8p8ut', 'hand', 20835, 1798708541781193, 2, 1798708541781193);
INSERT INTO public.showhand_log VALUES ('dd67a0388fqgc8p8ut:season:1', 'dd67a0388fqgc8p8ut', 'season', 20835, 1798708541699766, NULL, 1798708541699766);
INSERT INTO public.showhand_log VALUES ('dd67a03acliontleq0', 'dd67a0388fqgc8p8ut', 'hand', 20835, 1798708541696885, 1, 1798708541696885);
INSERT INTO public.showhand_log VALUES ('dd67a06n9t1dqfuo1i', 'dd67a0388fqgc8p8ut', 'tournament', 20835, 1798708541733179, NULL, 1798708541733179);
INSERT INTO public.showhand_log VALUES ('dd67a088n7enb5e0vk', 'dd67a0388fqgc8p8ut', 'hand', 20835, 1798708541730097, NULL, 1798708541730097);
INSERT INTO public.showhand_log VALUES ('dd67a1cuitm9h28a4m', 'dd67a0388fqgc8p8ut', 'hand', 20835, 1798708541787021, NULL, 1798708541787021);
INSERT INTO public.showhand_log VALUES ('dd67a1d501bd82d314', 'dd67a0388fqgc8p8ut', 'tournament', 20835, 1798708542045815, NULL, 1798708542045815);
INSERT INTO public.showhand_log VALUES ('dd67a24ar4ahbteben', 'dd67a0388fqgc8p8ut', 'hand', 20835, 1798708542045813, NULL, 1798708542045813);


--
-- Data for Name: showhand_notes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_notes VALUES ('chat#greeted', 'Ann', 'true');
INSERT INTO public.showhand_notes VALUES ('chat#greeted', 'Bob', 'true');
INSERT INTO public.showhand_notes VALUES ('chat#greeted', 'Cat', 'true');
INSERT INTO public.showhand_notes VALUES ('chat/Ann', 'dd67aq62gbv6kf3guv', '1');
INSERT INTO public.showhand_notes VALUES ('chat/Bob', 'dd67aq62gbv6kf3guv', '1');
INSERT INTO public.showhand_notes VALUES ('chat/Cat', 'dd67aq62gbv6kf3guv', '1');
INSERT INTO public.showhand_notes VALUES ('counter', 'seen', 'dd4t401mvek2js597h');
INSERT INTO public.showhand_notes VALUES ('dd67aq62gbv6kf3guv', 'clock', '[0.0,1800172904]');
INSERT INTO public.showhand_notes VALUES ('dd67aq62gbv6kf3guv', 'shown:dd67aq31jek91bsbmq', '[1,7,"dd67aq7kknqtb6te2l"]');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t403s56cotlsfri', '{"honours":[],"days":[20833],"cursor":1798708541492235}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t404a4f9tei2t5c', '{"honours":[{"kind":"day_best","player":"dd4t406jnrv8qfa2br","at":1800028800.0,"of":"dd4t404a4f9tei2t5c:day:20833","cursor":1798708541492235,"times":1}],"days":[],"cursor":0}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t405i6bvjegp51n', '{"honours":[],"days":[20833],"cursor":1798708540281150}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd4t406jnrv8qfa2br', '{"honours":[{"kind":"day_best","player":"dd4t406jnrv8qfa2br","at":1800028800.0,"of":"dd4t404a4f9tei2t5c:day:20833","cursor":1798708541492235,"times":1}],"days":[20833],"cursor":1798708541492235}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a01apmp7uaf7tv', '{"honours":[],"days":[20835],"cursor":1798708541787021}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a023o93rfqi9dv', '{"honours":[],"days":[20835],"cursor":1798708541696885}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a0388fqgc8p8ut', '{"honours":[{"kind":"season_champion","player":"dd67a07ukii26r7lig","at":1800172800.0,"of":"dd67a0388fqgc8p8ut:season:1","cursor":1798708541699766,"times":1}],"days":[],"cursor":0}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a06rqms8n60q91', '{"honours":[],"days":[20835],"cursor":1798708541730097}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a07ihvvpaeqi61', '{"honours":[],"days":[20835],"cursor":1798708541730097}');
INSERT INTO public.showhand_notes VALUES ('showhand honours', 'dd67a07ukii26r7lig', '{"honours":[{"kind":"season_champion","player":"dd67a07ukii26r7lig","at":1800172800.0,"of":"dd67a0388fqgc8p8ut:season:1","cursor":1798708541699766,"times":1}],"days":[20835],"cursor":1798708541699766}');


--
-- Data for Name: showhand_packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_packs VALUES ('dd4t406irou7cbhjmf', 1, '\x78dadd564b6be33010beefaf58747617c98e5fb965a19704160ab995b2c8925cab7564af2c278490ffbe334ae23e93ed9385fa60c6d2e8fb34a36fc6da10b76e151993a65546491210eec8986574fffca001a9b891e021e5c88d68a26dd3a7a2a86e1625789b7e51284bc6e0b654a607a40d11755f0cfe233e2a73a774e86201fea56d8c531eaf6a3a0723b66916f0256ade751a5d1c2f6a35ac0f6b2b74bba0acb846bed672e1b4f03cb77ab72faeeb354ed57c8d5b396cf4c6d865f6a7e4616161b6374ed7fbc8c22cdb4526f99a8c439a4511d88ae3fc760b5bea6bd52183d30bc8c9b8e475a7025234ee77a74463244c52f0ebfc920d2c15b7647c49661d10cd2a784d309317f8996148731c9b7b0bc7729ccdbc0b8e5da035416beac7d03947bf095a19bea6383bf1781ec0bbf815f839c765531c9ba13513e40a3727ac82b32459ca8a282fca30ce8b519273aaca5ce4695a6685882211256c44a988852c288b38532c8cc3b288152f32964432da9d1122f1145225248bf3324e398b531a73352a124051348ff2300b158b92384a739a24a264b414714ed311652a8d6245b63ecdb2d6060ed0f475bdfdb63908b0e3ee59f529e32c370ef37cfa840d5f20ceecfcfc17f187b5a30888a8740b27c628ddbe910fc0ced81dc5cfc67d67070e280f8b59ff1896f0214bf832160b49d547aaf774d244ef9e9e84e3d61d41dbef1bb670f9f6fc046f0f3af80815407508de7a1b62847e044d2018aa785798f250a7bec27c4d4e87329b0fd53919eacf17baafd3d9be9e81a66a7c2779047a752fd9d8769e9748dfe2c207f4f717421b36f2f789b6ed1d6030202bae9d36d700c78230a05727aa10baeb11386876cea32d9a257a8a0af305fae25afafe6fb9eed4ce2c1b2bd0dc65fe8efe9de4e1405e36b57c25f7bb98e9bbc23ec52cad5a3d4b2c2d5f19af8083e270e52928017f54753a0870f13f4f72ab544b1eeef81548ecc548aeb7c7f4b9d7f7a3e8fe5d312f157ef8e0f403f6ffce9f7d4cc579a6813ab9a34e3e5ff5bcae9f63fe34d10f7df54b8afe71741f27fae86b8b9e6577dc687fb2ecdff09b39455c6aa3bbea1877d578e97bc0e1057056757ded6f8a2b6d0cde7c203b2d5e6c22a8448377fccbb32c6034380bfdcdc6a9ebc66a2fa827604b65a516873bdff62f8ace1c93');
INSERT INTO public.showhand_packs VALUES ('dd4t4007r7gfsjlo4s', 1, '\x78dadd564b6fdb300cbeef570c3abb8364c7af5c86ecd89c0af45614832cd1b556473664394551e4bf8f5412777d24ebfac080fa60d012f97d12c94fd61df3b73db039eb7ab0a059c4a4677351f0ddf38d47ac9156a387d6333fe33c77f9553dfc6abbd980de765c55e0d81cddd6604744ba63aa1dabc97f266775e9c1c43e55e85fbbce7a08784d37781c715db7c22fd5ca6130e4e265d5c2149f948d5bf30ac0aa02277b2795372af05c9bedbaa4696f69aa95b7b4945d606ab26afd0baefa54589c1dad37ed6e6771516c77a6e52d9bc7bc4812b441d2fc66834b1a5b1888c19b15e6645ecb768088559dff3980eaacc6498e7e4308b9c35075cde6176c49195936f85a5026cfe8b3a02d9dd3d879b068aca4d922b8d0d819590bb24ec3183997e4b720aba0d729cd2e025e00082e21823ecf29ec94c696642d15bba4c52907584b56e4a24acaaa8ed3b29a65a5e45097aaccf3baa85492a824135855952a5d71914801224ee3ba4a415685c8129d6c6b444832c754292dd2b24e7329d29ca71266558628c0cba48c8b184492a5495ef22c53b5e0b54a4b9ecfb8803c49816d429a756b2c16d08e6dbbf972b76fc041fa67bb0fac77d27acaf3f10a5bb9229cef2c546a8b1f31d5981ecb2538dfbc920cc14ec43dfe8fce7f157b0ed486a394bf0f4bfc90257e198bc38c9a03d23d9e3135faa765f0d2f90368bb75e3122e5e9f9fe8f59b8ededc02a80b25fb60e306f12442f947937eb792d47b85066d05359e4e023b9f74b9989417241e14badc2919699a2e9c218f402fffc8341d38cff7c7d853e003fa3f035d375afdf3c8811d1c70306237d27863af104e4471c42f8fe80fcfd5037078ccf980b6ead6e4a91aca173697343a9cfc4e9a01b666dd3945e636f3f7f46f248f27f2ba6bf53f72bf8999bf69dbc798b5839b6789b593373674c0bee328f21894c27f291cdf04ba84df26bb06e8d9c315ff03927831921fdda1fedcf5f7a3ddfd5d312f6dfcf841f523f1ffea2fde47718169a2ceeea9b38fef7ad9b6cf317f58d34fe7eaa76cfac7bb7bbfa64f3e77d38be29e9bec0f6efb57fc668e11d7c69aa139c4dd74a1f503e0f4423807c3d8866be28db196ae3d989d9e2e36092ad1d2edfee2a488048f4ee270b3f170d539131aea09d81a9c366a7fe1dbfc0604831931');
INSERT INTO public.showhand_packs VALUES ('dd4t402m6i584hgno7', 1, '\x78dadd57df6be338107ebfbfe2d0b37bc8b29dd879db857dd9c041a16fa594b124d7ba3a524e961b42c9ff7e3372eb6e7b49da4d030b9b07237946f3cd8f6fc6ca230bdbb5660be6d6da6ac51206812dd2923ffdfee2096bc12ad4502a0f3917ab9929cabcbdb36e8eda7658d5dab305aa3d683ba0a54726bba19ef473c89b2a6823422151bff1ce061dedb5ae0ff8c63bb7c29deca0ef0da904a83b3d9d9ff53964a551a67106856b0f32181971eecde817986e4ba20eb6e4caf3c17fac7f28ff6d40d41ea5830da67b8a4c94e51899822d5b085e6619ae35a03cdbedd0a5a1d33d2104b3c29c2c1ae87a9db0da85db5e4b67150a39eaf5f1c8231e95f76c71cd962d029514c3f79e1e94ce4b7af79d1e55dc92f492565fe296f4aa2825c192de5dd17649db2b922ee9f1253ea2f9a842d28ade5dd1b68c82a812c125bb21e7a4d7584b9649a52b315795cc25cf785acf9b5a00a8acd64d01aa96bc6e14d433de64455355bc0428e60d28396b04e8bc1c6b4496a4ca3564452d8b7496ea8c0334a06759a945ad3808319f6bc56b5dcc8a5999e9269ff3a29ce5655ea6ba698a39b05d4cb3ea8cc502daa1eb767f3c3e13b087b0977dda060f36509e8f57d8c28aec2cbf7dfb9bc5628d100993ad5963c552ce7727e2a1b18bf405e2ab0b7fa6cf18d81e9e8a701e14f11a457c0cc56352cd81ee3d9e343984ff5722800f07ac3df98d2e5c9fee79728e5226a7d707bb43c23aae31469c47380492a98b634fc6b68dcd155b2a366b6cc2d87fd5d4b6b195c7b69d9a35f638763bc2b42e4e9237466f7e48368d9dfd1419d674f015fc8f07bd1bacba3d32b6a302be4cd8064c30f60ecd898427e9cd912ec4e97ac01c0ebb10f3b4720fa4295bca17f20b8c8af3df83e9f5b86c9c97b41c8bf602ff4970fe29f04f41a71374e33af593c8c78095d79bbdb8cac3c612038871a34564dc315312bfa8fa78fa50257e3cd9bdd66bf6dae39fb0243e6c290cfe103f477ebf8deefd8ef928f1c51be2ff42daff3ad27f8e7a97537170ba9d8b7afd06ce44bde396dea51e31ec29ba37c37abab85d9d3673b3df8d7ad0a18109ba2a5fb0697d085c9c296e44df8b7d2aefdff9e42e275e54af274f63ace9db435eb76e7fd378dd0f5dbce96d8cb5745fc1d0d67435111c57962ee9d7177417b91049ca45bc9d047de7bc19e98881fb679361e36ee3fe86fe70796564b4ec07b27c4bfea32bf536662ddaa07f46b50e21de93a6d3982ae77b8a296e77bbdd7f474420c2');
INSERT INTO public.showhand_packs VALUES ('dd4t4047sqt5o34sqe', 1, '\x78daed58cf6fdb2014beefaf98387b93c13f827399b66373aad45b555518e39ad5c11ee0465195ff7defe1346db724ed9274a7541522e6f13ddef7de870d8fc42f7b45a6a4eb9551158988f0644a79bcfefb1a47a411a6028baa4a7d1aa713f7cb675d92ba5f0aaccd302f952553307b506600a44722dba17cb617695d78a599cf24d8d7b6335e05bca6731e9ed8ae9bc32fd90ae7349a7851b66a333fb134a142f4acb33f61b0b7427a2d839f7b3dae4be8768943ad58e252d613339d970f3fd55d9f5103a383f1ba5d47c6381f23abc4924c59cc9304fa4ac078b65ac192865639f4e0f51c3899d6a2752a2265e76f9d929da96030063b17a63cc254794fa6d7e4a20147970e9aefd8e3a1c19f05127b85c15d85516c66383ac3671c9bcb6082cd776c66d85ce240817617d8bbc0671c9b8b001a46035e0040bbab00eac80d2e4e5a05b924699ae65921ab5a55224eb9acca4470a094f282d2324f4ac16499e4712268260aa5e258f1ac4869292713290b31e60891144f539ae4348e793d49b2a4cc27752cebaaa8259f889cd7559ae4096379a598cc785ca78acb82d18c4aca26b420ab4073d56a03093443dbae3e3d3e15a0137e6bf529e3ad301e79de9f6123e688f38d844c8df811918dee215db0e6d581ce00ec0b7dc6ffd1f9cff4c90768c362424ee385bdf6c2dee7c502a37a8774f7332607ff771abcb07e07da7addb084ebc3f9898ece6374386da00b29fad08700612702f9471bfd0685cedc938883fc821083fc82f282de826083b0836af946c961030061839ba60b7bc81fa0372f98c60d677b7d0c3d4e7ce5fee544db0da6baddb361070378189185d05e9b3b80a3118be29b3dfa837d75071c6c733ea0cdbb07b4acbb160d7ba1abb0f15ba19d1abb75672576c79c3d7b3fd237dbf8960de6eadf9c1fe53a3ecaf53ecf95558bad8e2b2b16062b002b6e44848adb0725e15daaf6070126e1b549dc0204f07ac5ff80c4de8de407bbab3ec7fa46618cd15dba578a09429bad857648e1b373e91d5d7a6e537acdc94aef5ea91395de7ea4374befcfe84e577ac9b9f4de28bd37de7ab3cdae80efd10332909e33b03f03ef2532fb1022c3e237d1b017e1b0ff40a568dbadbe3f98cafc4ce5a9a89c9ca93c1595fc4ce5a9a82c3e844a08469b4d38943f8783fdff49e54bdf0752596ba35db3cb79d36d3ff258e58636dc942cb431eb9bc61e4ff72c06a20cde705d53e87e817f38d58703be57779dd5e3171dacdf3e4186fe0dde54da4acb806a0744bdc56f0f802b9778ac19347ea094cafb70c5805f838bce3a0ca221abd5ea37545c4755');
INSERT INTO public.showhand_packs VALUES ('dd4t403meoa0s9chtj', 1, '\x78daed574d6f1b2110bdf757549c37d5b25f667d4ba5aa527c4a955b14552cb05d9a3558c0c68a22fff7cee0d88dd378dbdaaed24af5016118de839979c3f240c2fd429129b10b65942409e1814c294b1f7fefd28474dc48b090b208459acf95e5a9af4517be82b519e68d72640a6677ca0c80f440443f345bfb82176d1d94ce4229c0be75d60415f13aeb038c386be7f04ff4dc7b8d268137bddaae4feb3c0cbd1d2a5f1630b9705c042d22cfad5eef8bebfe1ea77a7e8f5bd96cd49795b0a1f7add3303b98a0fbc793658cad4f26f93d996629cb73e82b0ef3e56a055b1a7ae59121e839f864daf2deab8434367cf64a58236132053b1f973cc052714ba6d7e4a203a24b0fcd39f6586cf06f8d8ebdc2c35dc5596c66383bc33186cd6534c1e61c9b1936973851a3dd05f62e708c61731141e36cc48b00687715413db9c1cd09a72096a4288aaaac856c95e469c1846c72ce28e794d5943655def04c347995e69c96bc562a4d152beb8236623211a2e6eb182192624541f38aa6296b27799937d5a44d452beb56b009af582b8bbccab3ac922a13254bdb42315167b4a48266135a935574b3ecb581009aa1ef576f1e3609e8797831fb94098e9b807e1e8fb0e173c4f970fef1c32712a3b5e64888e8f4024206fb5e1d48086067f43bc77b1bded20d07e8c361504ec392edb264bfc6e2c0ab7a8f7cc7bd2686f063280277610fdae3be610bd787fb2739492c93c35d07fa107c11fb7048a848500692ad8ea352677e23e628c328c828c3a8c0a8bb28dc28f0a85eb655742c042070a0e96cac25cf406f9e781b0bcfcb39322c70e10efdd385ce0e467e1e29dcd1000613b2e43a68f305e0689225e9cd880ea1beee8183721722dadcdea1a5e8d05f90605ccb780338aebd5a775beb0476d741fb4e7f24797614f951d4e951d463ccd2a9e58bc4d2f1a5c114d849b931280197aa1a3f0498c4fb93f825286077c7bf81949d0c893e41ba556a04290c6e5faaafa572b5bd122ffd8ef8a203671b071ea0a1ecbf86fe750d3dadd3a7d2d078befe8e868e433aa1869efbe9741acaff6be8efd6d04f3e44763f6d0e4880e2590412fa8a31388efcb828d0d74bfc31e65f8d63f987e2d8da5ebe56180fe01e236eb5d1bedbc7ddd9782745c06d03704ef9a18f6fc2a536061f3610ec05be612a78dae06bfefa2c4b8ae42c8b0f98a0be58a76375fe01ea4e39a9c5e66db7fa068b1f4471');
INSERT INTO public.showhand_packs VALUES ('dd4t4004vlbgbdtptg', 1, '\x78dadd574d6fdb3810bdefaf58f0ac2ca82f8bf2ad0bf492000b14c82d080a7e466c64caa5281b41e0ffbe33b423c769aca68e8362d707821667e69133ef0da547121e969acc49b7d44e2b92101ec83c6574f7fb8b26a4e14e8185524528282d56adb8132a2cc31d58bb6121b42773305b693740a44722db418cf6052f4c1db4cd4229c1def8ce051de3355d1fe089efba05fc932def7b8b26818b56effd7569bf2fe8b7aa312d2c2e3d97c1ca88736fb7fbe2b67dc0a5963fe056768eb36fceafd877c333e1617570c1b6bb93658c6d4fa6f803996794e539cc3587f562b3812d0dadee1121d805e4646e78dbeb84882e7cedb5ec9c82450a767d74790457794fe637a4c6ed5ff530301cae319d5f70b8c4854ff8ec13ceae7160b8701567385c36688c265f70768dc3259ad47188ab317c74c3bf0c873a068d1e7116d17a728b9b935e432d49562bc64b4d55c5eb8ad533268d32827221d29cd3dc144256262b53238da1b496c20891d525abeb527030d8d60823519e1ac1446a725a52a1b5cab954b52a8c2ed28cb3994ecb32af44ce2a3aab66b91459952a6698ac79c515d56413d3ac5aeba0806e68dbcd1f8f4f04ec7978957dda05cf5dc03c4f57d8f105c6b9fafcf91f128bb58548886cec122a9652ba39110f825da47b88bfbbf067fa8401f2f098f5f3a0648728d9db503c24d51e51ef74d2e4107eac44e03e1c89b6db376ce1e6f49d27a7a73639070b401d922fe31cce08fd089a4032aaf87a145c14eb56cafda835f5a4d3bd8aa34ea38ab7b2dda918609a2e769217416f9f251bdbceeb141996e87800ffdcd17783535f27da763480870959731bacbb8370699225f4764285d05d8f8483661762b445b7424bd960be805fdcaad8ff3db7bdde4e4de7254eb799dfc3bf133c1bc14dd7aa5fc47e17327dd7b1a79095d7eb578195e76b870c1819879e53a124dca87afa1060122f4fd2af4100873bfe8548e99b2385c11fe3e796dfa33076a71b15b317da0bc5bc95f8d921f17f23edffb3d41bbbdb39a977aff599a8371de9a7d47b79baf3512f3fa87e92febefaa7e7617d441aa1677be8d9c7b39eb7ed6bc8a792fe27f7ed788347529c50fbe2ff56fb73b79db726b2fc90441e32397b769cece35379c26bcb14b0b1cef6cd31eca68b4d3c061c0708e7753fb4f1cb636d9ddb7dbc2ff1453967f0fe8cdf8c37294d2e587291c537e5a0ef3a6f636bfc21d84a7b65e5d337c4e65f3530d217');
INSERT INTO public.showhand_packs VALUES ('dd4t403vgaaf67qu4l', 1, '\x78dadd574d6fdb3810bdefaf58f0ac2c28eac3922f8bf6589f02e41604014552111b9952292a8611f8bfefcc28519ad476523b4081f54120c5e17bc3993723fa91856d6fd89275bd7146b388c9c09671c19f7efff08835d269b0d03a0d294f1eeea4acf3c58f316dc1da8debca78b604b307e346407a64aa1dabd93e95695d066345c814d8d7be73c1105ed30d01def8ae5bc34cb572182c9a0459b566de9fdd7f374dae5d5c0d232cf65eaa6015f1dcdbc92f69db2d2eb5728bae3c6fb479f5f0dddcf559ec607574c1b64f271345319d4ccb2d5b0a5e24098c8d84f564b70397c6d60cc810ec1a62b2ac653b9888555db81d8cea9c86450e76036d7984adea9e2dafd9aa01a202cff06dc00786f312df7dc34749535cbdc4d1179aa25d49abb8b0c27757385de1f40a5757f8f8420f8227135c2df1dd154e0b5a20132257ec069d53de402e59a2b429c542972a553ce171b5a82b21a54e2a536752578a57b59655ceeb24abcb921752668b5a6a95d7429ab4987284484aa7462659a5b2388f4dc24108d2e4496144a5b91462b1309a5726cbb3bc484c9d2e7856e4699116b1a9eb6c21d98ec2ac5beb20816e6cdbdd5f8fcf021c64d8ab3ee382972e609c8f67d8c935e2fccb2853137ec454637b4857ccf9ee443200bb885ff0bf76e1eff899036ac363063e8745bc66111f63f110517ba0748f474c8de1d73404e9c301b427bfc185ebd33d8fcece63747a72a02e94ec690c07844e04e51fcdf54bd548054b6545c544654ae5479557ce054b453c15ec5ca654dd50e740d374d443de80defc14696c38fbf531f6b8f115fdcf1b7d373a7d7ba4619301bc8cd846da60dd1dc0898847f1cd91fa83be7a000eda5ca038adbb07b4540dc60bc425ada6ceefa51dcc34ac3baf703825ed85fe4c727e16f959d4f14c5d77adfe4de663c4da9bcd5e5eede5c6a1025071132228ee1894826fa9391e3e30a1cf26bb37a667af3dfe0d24f161a430fa43fa9cf4fdf674ef57cc47852fde08ff0fcafecf89fe3ce95dcec981eef659d21b36f293a4771ce95de9a1c29e4ef7a659cf57b6abd37a6ef27f939e6c0160a62e8b176e1c1f22179f746e60dfcb7daaeedff9e4ae665d94af3b4f6d9d1d9a435e37ddfea2f166185bbae66dac73785f81a3f57835111c460eafe7d7177817b91051cc05dd4e82b9ebbc9de40807f7cf9061d3ddd2fc06ff6a796d1521fb11916fd17f70a5da52d40803ff13552604ba27cdbb21549d1ff04c34dded76ff014b1d1e88');
INSERT INTO public.showhand_packs VALUES ('dd4t401mvek2js597h', 1, '\x78daed58cb6ee33a0cddcf67789db9b0d5d891bab9e862360d708102dd1545413d5cab75648f2c27288afcfb904ae2a683a493db3633c0200162503679481e927ee839094fad49ce93a635cee864944048ce339eae7fffa4a3a402a75143eb7118a7d96c6e1ed943978b4985daae9f49e3d16294cc8deb11e93951752f07fd318c4b118c652157a85ffac60513f1aaa60b78c637cd0c57aa86aeb3a41240d666b067e07bd9640fc5b808c912d5fbda74e805c5ce404dfeb4518fc9f94d72d5a1f525e530251c4ed2350579494b41d2159dbb20bd6b92aee8c2345ad0d58ba84c57afa214cf45db681141e38196176426e292f4aee9dc940e4227b7149cf206a9c4a5ca0a9181d29081ccf4242f65999779aacaec4c3336113917e334e513ce04970ad262c23223c4d9b8e0a5ca5714115259208804917229b89a702838070632cf8b6252288320a21452174c322d795a4800e0203508c39462449f36a06bebcc50e3826abcfcf2bce9830ec2ce26302e787081f86e6b78a29aaf2b543c383fe7df4b60d25347c08c70a6dfbefd872b4991bbbeae4789aa6c8b95cb1070f92187b92de4fcc1dcb779e65e1cfe7b90378ff9db3d7dfe765eaa5f63bf0feda7a077a175017cd883b6660333baf994028c3ece2a36b982362e30629ceae49c8d86618c73331d2663359b6a98916a337d97eb9943b4aa89a3fd627bbb450e366ebdbb51fa966c365eb66d7cd33b7df7c69d2d2ac49bd7026cb0ee1e91b2517abb634ed2b3d773026a5fa9f0b61422e6ac9993a6aa88126c08b0e88bbc82edcc4a2c1baf485cb1fb12c4a784907e28844322d0de2c7606a03d2c1c956553f243d0143e11ccdbf9a08a55a4fb684c9bbc0efe7f2065072385deef6b9e55df6d25f866ff1eda8becd48bc7eac5cd4de7afedc5ad043fa517cf4ebdf8ce5efcc5c36a78e8bda328e35351de57944309ce8f4a704c66c88e6da5c77e23c550d73b63f84d1417278a8f4df1e444f1b129e6278a8f4db1382ac5989c75437a197f498fe43f41f1760c1fa4b8b4ce76d5be20aa66f54e3cbc1ea25fd3f575dc6f5958e7d69b7a2d7dfb33fac277b49b75f395bef6f11f3ffe83b96fbc5dbd6762fcb4f91016cd5d146f6943d06bab22a2ef09f18ede7e104a3ec5bca3f9136d309810e24ec4608dc936bea334e272b95cfe003011ee66');
INSERT INTO public.showhand_packs VALUES ('dd4t400tstttnb5jni', 1, '\x78daed594d6fe33610bdf757143c6b0bead3926f29b028b0396d915b10041449add9c89440516b1881ff7b674659c5cec68aeb788334700e0c290ee771e6f191127dcffcbad56cce9a565bad58c08467f330e70f7f7ff0802d845560a154e213ce7de7bdb765fa8f35606dfb65a91d9b83d9776d7bf074cf64dd97a37d2292aaf0da443e95605fb9c67a4dfe164de7e1896b9a25b4642dbacea0891765ad1fc74bb9946daaefdab885ced609e98d249c3b33cc4b987a8d5db558e3541e06c65d9ac9c6d75de570a2bdf5a67e882ccaf3213225d66c1ef13c8ea1ae05f4c79b0d4ca9af758708de2c2127f34ad49d0e58d9f8db4ecbc62ae8e460d7d1907b182aefd8fc9a5d2e0028c718be7458603abfe2b32f5814d4c4deaf58bba026da15d48b1d97f8ec0a9b97d8bcc2de4b2c2ea820f76482bd053ebbc2664e1d6442e092dde0e4a4d3c0258ba5d2453453854c248f7958ceaa321242c5a5ae52a14ac9cb4a8932e3559c5645c17321d2592594ccaa48e8241f38424f52255ac46929d3300b75cc85a884cee25c47a5e2228a6633ad78a9d32ccdf25857c98ca77996e4491eeaaa4a67826d28cdaa361608b47d5d6f7ebbffb1003be19f5d7dda7a27acc73c4f336cc512fd7cbef8ebf3df8cd81a30022617a605ca42ce37470282b34fe123c69f8dff3dfc8101fa70c8c26950a25d94e830140759357be43b9d35d9fb9fa9f0c2f93dde1ee60d53b83e7ee6c149b80c8e2708f421454b7508127624d8068251c7a44a122ec98b444572251992028b51b824e641b8a35c49e5a077805934b4973c717ab3956ddc789e5f237d8b0377e0b707baa6b7ea7662e326037818b09530ded86fe02e0a7810de4ce810f6d73dee60bbf394a765f31d2de502f3050b4c1845278013a6d343b56a9cc4ea40da23fc2bc1f9abc05f051dbe0a7a0a5939bd7a165839b1b2b8047696dc942b0987aa9e0e024ce8fc64775ae389ba3de3ffe0899fcc5374b027dfbb7d4b7d90cad33cbd2cbe4335149d35f43fd7d0ce3efdfe34d4adc4893434ede9450d9154863c3d39c0c6d7d9abe3cea1f8aca1f7ada1175e44765f6d8e5800c97901bceb0570288fe92fe291a63fc6136d0514bd0993a2ae9f457f03268f803e0593d999c90fc2e4eccce40761323f33f941982c7e1193108eb1634061fe1810d6df96c96df43766f240e829e4ca58d32df6812f9aad4fc7f1cb074075d7d77475bb32d6e2fd2370d3e255638cf78916afddaf3fe1dd221511e774dfe8f5b7c699e1630a22704320f8cfaf9a5baadee0cf284e1949de5d8fde6ff1ed1bdc966b4a0079c1df3b4aed3ddd7d8ea321eac675181735379bcdbff14cadaa');
INSERT INTO public.showhand_packs VALUES ('dd4t406saorkof36cr', 1, '\x78daed584d6fe33610bdf757143c6b0b89b224cab7145814484e29720b828022a935619974296a0d23f07fef0ce5f8abb19b5ace7a0b64b1106871386fe6cd3c8ae10bf1cbb9226362e7ca284922c23d19272c5efffb2d8ec8841b0916528efc28ce5b6eddd4d6692e1c589b6e562947c660f65d990e3cbd10d174d5c67ec44775e995a63e13605f3b6bbc0afe26b6f5f0c6593b835fa2e16dabd1c4f3aa519bf54995fd954f55a5753a85c9b9e3c26b1170a6ba8f8beb6689530d5f6228eb85699be5c2faa6ad9d86d9ce78ddac33a38cf59949be24631ab33485b1e2304f572b08a96b548b085ecf809371cd9b5645a4b2feb955c21a099331d8b561c90b2c1553327e2477187e3981c71d3e6ef171d3c283e10443764bfc7987a3079cbdc711c37737c1383808b338ba0dcb70e2014deef151e2bb0734b9c7d11dbebb0db30112276e2479c2e08453504b929494a79cd62a154cd15c8a2429f28ae629137195a9926571c2795d26595de5799ef0b21a295a8ed2b2c8599ce77d8dd05351d649463391f28231c91938e23c95459d67852a33a54a55f1725456a5c8b2aa96947159c44cb18ce6459dd5641568968d365040d335cdea9797d7066cb97fb3fb94f18e1b8f3c9faeb0e133f4f3f5e68faf7f9250ad1e232262a2e750b2248e57670282b32fc916e377eb7f4d5e31401f0e69bf0c0add47a1ef4371c0aa3e22dfd3ac89ceffb3149e3b7fc4db3a6e08e1f17c7ea2f3938e2ed206a00fc1e7610c49c28e04ca8f363a661b5506e1062d06a56e75d7cb70a3d9a0e8ad0c83ca41f90033b1612f3970fab4c3366e3c6ff74837c7857bf0bb0b9ded8c7c3eb171070378199105d75e9b6fe02e8968143f9dd021ecaf47dcc176e783b799fd8e9662827c4183712dc317c071ddaa7e585b2770d833bf851f084e07810f828e07419f42964e2dde04968e2f0cb6c05ecb9d7225e0a3aa4e270126e1fb49a64acdc97ec4ffc153b2e3a95df0019ee8bb63f29d3bd6eabd54024f41633d4ffbe20b041e88efbd1aa2074d1c25576ce361e0c31a39b9dede314c437bfbf4cfa7a1619e2ea8a1439e2ea7a1f453433fb786fee520b27fb439a30146071588e8156b300c7ce029e87a8d7f0af9bd75cc3ea88e21fc4d3e742721fa232a59db465ea990bc69deccfb830b99ef17f2aa65fc9f53597c5279292ad9279597a2b2fc102a21196d36e9246c9b0e8e7f2495bbd86752596ba3dbc931f089edff7ac0c36fef150fbf00aadaae09b7770b6dccfa067c8e774d3486580ddebc3e2630fc02ff93380e174e5e7db34ef7a76988dfbdba0ce327bc4177528be0d575e8f5190f5ee0ae5a860636f8b1af94f7e1f6eb1e7e2cac6b318907b25aadfe063e3a0a49');
INSERT INTO public.showhand_packs VALUES ('dd4t4014enuqdce3s4', 1, '\x78daed58cb6ee33614ddf72b0aae3505f5b225ef52605020b39a22bb2030f8524444a65c921ac308fcefbd97722c3b13ab19db9974800401419b97e7dcd7a1643e12bf5e2a3223ed52192549449827b3b8a0dbbf3f68446a6624584899f98cc69932dd3f52a8d465606dba055796ccc0ec1b2c00d223114dc777f619cbaad22b9df85c807d655be355c0ab5be7e11bdbb60bf8241ae69c4613cf78a3063ebe6c73efa4e40df22d2d135e8bc0f3a07bbf986ed6b8d4b035bab2dd98ba7c225adfb8ca6a58ed8cd7cd36b2a428fac8245b9359428b3485b962b09e6d36e052d728870c5e2f2027b38a354e4584b77eee94688d84450a762e6c7984ade281cc6e4989ee7f71301438dc603abfe2708d0b57f8dd15ce6e702870e14b98e1705da3319a7cc5d90d0ed768528621ac06f8b00d3f1638940134ec08b3c0e6c81d3a27ac825a92a49405cb159553564e8b7252884a569c32cee394d1b4cab89856491e57a2aa282d05af384fcabc28cb9c3330e86b844894c5152f785ca534a75c299932214b99552a8b13564c549ce7e994a7c5944ea69354f0641acba22a44c9a64c52453621cdb2d1060a68baa6d9fcf6f8d4808ef917bb4f196f99f198e7f10a1bb6409ccf577f7dfe9b846af51c1111b55e42c9624a37271202d8a778e0f8b3f5bfc74f1ca00f8b69bf0c4b72c892bc8ec54256f511f98e674d74fefb527866fd11b4addfe0c2ede99e47a7a736ba481b803e045b8639040927121c03d14ec7373bc905b9f662763bb5c927a50e3a0e4a0d3aee85bbd531d0d46d384b9e81deed651b0f9e977ba45be2c603fafd8db6ed8c9c8f1cdcc100be8cc88a69afcd3dc0c55112d1bb111dc2f97a040e8e3b1fd016ed37b41435e60b1a8c69199e009669a7fa69d55a81d33ef303fd99e4c959e46751d3b3a8c798a555ab1789a5652b832d70d0726350021eaa6a3c083009cf4fe256a080438f7f0029be1852b287f4a0d40892efecb156efa53268accfd34e7c43029f89efb51a4a3e34f48b6be8e09cbe9486c6fbf54734741ed20535f43c4f97d3507ad04711a8e8fd7ae94cf23305fc7ef21dd5d07fbc881cbeda9cd000d94703fcaf1be0b575ccdfa88ec1fd5d3cc95e40c9cfa864d536f29d0ac99ae6c5b8dfb89093c342be6b197ff1544e3f5279a954161fa9bc542acb37492504a3cd2e9cb818c2c1f9cf4ce53ef789a9acb4d1ae3e465eb7c32ff01ef52abc155be5ba26dcdeadb431db1bf025de3525147c3578f37a1bc3f413fcc794860b27afee5babfbb769bf6ae710837d82adf57d3d1778dd758757e9566a11e06d87f0737c03035cbe0e19084078e7cd95f7e12a6c8023abd63a0c6c40dc6c36ff025f061892');
INSERT INTO public.showhand_packs VALUES ('dd4t4038nd8bj4kb6c', 1, '\x78daed584d6fdb3810bdefaf58f0ac2e44eac3946f5da097185820406e4110502455b196292f49c53002fff79da11c27e9da4eea383d3908085a1cbe37f36686fa782461bdd4644afaa5b65a91848840a694a7dbbfbfd284b4c22ab0502a0f799a71ab78fd239fd7a5046b3b2c6aedc814cc1eb41d00e991c86ea877f6b9c89b2a68c34281f68deb6dd011afed7d802baeef17f04b76c27b832641d49d7ededfcd1f6891f35ee6e8ddd209198c8c3c7333fa254cb7c6a54eacd195edc6f287750ffcdf46b0dac1ea6083e9b69131cec7c8945893294b7996c15c0b582f361b7069e8b447866016a0c9b4119dd709a9fb70efb5ecad82c514ec7cdcf2085be59c4c6fc9550b44d71e86af38e371c09f15ba7e83c1ddc4551c66b83ac36b1c87eb6882c3571c66385ce34285765738bbc26b1c87ab081a57235e0440bb9b08eac91d3a279d865c923ccfcba292aad14aa43997aace04a742505e515a97592d98acb332cd042d44a5759a6a5e5439ade564226525c61c2192e6794eb392a6296f265991d5e5a44965a3aa46f2892879a3f2accc182b9566b2e069936b2e2b460b2a299bd08a6ca2ccaa3316126887aedbfcf1f854805e84bdd5a76d70c206d4f97886ad5820ceecdbb77f484cd6489110d99a25640cdcde9cc807605fe833c5df7df8933e71407b38ccc97958d86b16f63e1607a29a03dd7b5c343984ff672208170ea06dfd06176e4fd72739472a93d39583ee906219e710239c47700824bb2e8e7d3af34fad1c9b30b6636cc2d87fb1eb62dbc6f68ebdcb77fd1c8f01686fa069fb7892fc047af7426c3c76f697c8b0c48dafe85f6e74fd60d5fd91633b1ac0c584ac8409c67e07389ab024bd3bd28570ba1e8083c32e44b445ff80964ddfc5035918158f7f278cd7e3b4e99dc4e998b367f60f72b31db76c3157bf46fe21eaf443d4c79895d3abbdc4ca8995c50ac08a1b11a1e28e4149b8a3eae3418049bc7912bf820678edf12f20b1772385c11daacfb1beb131c6e8aefdab8e898d36db36da2985cf2ea5f7e1d2f3bbd26bcf567a73adcf547ac791de2cbd9fa33b5fe96597d27ba3f4deb8ebcd76a702de474fc8407ec9c0f10cbc57c8e253848cceefa2612fc261bf414ad1757bb93f59caf222e5b9a49c5ca43c9794fc22e5b9a4ac3e454a08c6d85d38943f8783f3df29e54bee13a56c8c35be3d44def6fb5f799cf643173f96ac8cb5dbef8d4b7cbb67290865f13bd72d85e917f887b7faf8821ff4f7de99f1890efc774f90717e87df2b9d3232a2ba0151eff1d903e0ea35bed60c061f506a1d42fcc4804f83abde790ca2259bcde63f559e49cd');
INSERT INTO public.showhand_packs VALUES ('dd4t401d9vaj5j9mg8', 1, '\x78daed57dd4fdb30107fdf5f31f9399b12e7a376df98b4172a4d42e20da1c9b11d62489dcc715a21d4ff7d776e09b0d1c0da21f6b0aab21cdff97ebe8fdfc5b923feb6d3644eda4e5bad48448427f384c5bbdfe73822b5b00a3494ca7c16278aafc4757ecd97570cb4edb02cb52373505b693b80a53b229ba11cf5339155dc6b437d2e41bf72adf53ad8abdbdec38a6bdb253cc946f4bd41152fca468ffbf3ae4e4dbc5c363f5a0bc2ce09e98d0c3837667b2e619a5b1435e2168fb2db585c5bb7623f2a414b07d2c17ad3ec3ca38c6d3d53e296cc69ccd214e65a809c6e3670a4a1d13d2278b38498cc2bd1f43a2265ebbff75ab656813006bd3e6cb983adf286cc2fc8028fcf6b1816389ce270d2c3c050c030ba1c1f17383b47e919ce18ae9d04e560204871761ab6a1e01c55ce70e0b8768e2a67385be0da69900648149c28728987934e432e49c2a94805ad742a99a6859249322b4a5aa44cc665ae39cbe344888a277955164591085e669af22ce5b382c545b1cd115a9af12ac9692e5331634c0906868448d5ac2af299e6b9d65c978267bce432cfcb4a5126d42c669ae5b4985579453621ccaa3116126887a6d97cb8bb2fc05ef867ab4f5bef84f518e7e90c5bb1443b8baf5fbf9190ac2d4444646d3ac85812c79b03f1c0d8a7e401e24beb3f26f718400f8751ff3b28f4290a7d1d8a83a09a3dec9d0e9a1cfcef99f0c2f93dd676e786235c1c1e9fe870a7a3bf5105c00e29ba30071fa11f01efa391c56ce464a06d6062e0e903ebb6241c191bf8fc40c2c071e03dc0d46de824bf18bd7c146c6c3bcf97c8d0e1c627f08f37ba76b0eafb44db0e0ab01891b530ded82b309744348a2f275808dd758f3968763e585bb62bd49435c60bea4b1815fabf13a6d7db69d53a89d36de41fe08f04a72378d536ea0fb18f428e8f727b0a5939bd7e165839b1b6580163c5e1ce295312dea87ada0950092f4f72a375479e9ef80f2c25afb6e407b7af3eb7f5fdab772f33e6b5854f9f643f4ade2fffc9fb31eeb8d21bbbdbbf597afd5a1c537ac13bacb0674b2f34f5034b2ffd5f7a2f94de0b6fbdf13d1a52734006b2ff1998cec06b0399bf4920c3e1476fe82377e8db87f280cbc3147065ace9eb7dd8751b5a6930380e60cee97e68c2fd7f6dacdd7d4277785da505dc62f1cbed228b3e51f887ebaad757ad33a13ffd666ba59d32f2fe22bff9090271a9d4');
INSERT INTO public.showhand_packs VALUES ('dd4t4055jmktfpq5ab', 1, '\x78dadd57cb6edb3a10dddfaf28b8562e483d6cca9ba25da6ab02d90541c167c444a6548ab21104fef70e295b8ed3584d1d07459b05c198c373c8997346d223f20fad420bd4b4ca2a8912c43c5a108ab77fffe30455cc4a889032f7392e8abbe5bdd7edf7827188b6fd922b871610b652b607a44724ea9e8ff139cb75e995497d21205ebbc67a15f1aaa6f3f08b6b9a25fc276ad675268478c66bb5df9f735195a6bfe3ab1c165bc7843722f2dc9be15cccd40f61a9660fe128bb839a195fdda9dbb62016567beb4dbdbd594ae97033c91ed022c534cb60ae18ace79b0d1ca9af551718bc59424e169ad59d4a106ffcb74e89c64a58c410d7c52d8fb055dca3c5352ac3f1bf7430d0305c85747e0dc36558f8147efb14665761a061e14b9c85e1b20ac121e46b985d85e13284947188ab113e6e0bffd230941134ee88b3c8d6a19b7038e114d412a5a5a4ac5058ce5939a7e58c0a2d35c78c7392319c6948f05ca705d1426b8c4bc135e76959d0b22c388380a146010933a239e54467b8c05c299931214b996b959394d199224591cd7946e778369f6582a77322a9a6a2647326b1429b9866591b0b05b47d5d6ffe7bdc09b063fe45f529eb1db33ee479bac2962d03ce47142b35e0274854a68572118c37279201d805d9e37f6efc07b2e3006fb890f2f3b0a4872ce9eb581c64d41cb1ee74c644ef7f2e8367ce1f41db9e1b8e707dfac993d3539bbc5902e00bc1da38870b422702fb27a37faf46ab459b0e26ee4697c99d43f7fe8d0e8dfe1d0cbbf52fd0544dec21cf406f9e643a349c97f5d1b761e301fdd38daee9adfc36d1b06300fc98a03533ded85b8023499ae09b09ff415f3d02076dce47b465b30a91a20af90271312363e777cc746a98eac689301d32bfa77f23793a92eba696bfc9fd2666fca66b4f314ba7d62f124bc7d6362860545cd8390525e059aaa62f0121f1b189ba3518e0f0c4bf81445e8de47b774c9f83be47636c6f373a666fb4678e79adf0d343e1ff41d9ffb5d21bbbdb39a577afd499a4378df44be93dbfddf9a4971d543f217faefee43caa8f4c23f56c4f3d7b7fd5b3ba7e89f954d1ffe2793b3ec1a3284ea87dfeafd5fedc6de7b5892cde2591874a4e9f5c277dff549ef0da3245ac8d355d758cbb6a62138f80e300704e757d1d3f3bd6c6daed677b1b5e94330a2fcfe16bf19ae0e4822617697c53f6eab67126b6c69fc056ca4923761f109b1fb13acf04');
INSERT INTO public.showhand_packs VALUES ('dd4t404mi9psk3f5oe', 1, '\x78daa5533d8fdb300cddfb33340785245bb294a5b8e1960b502040b6a2833ea8da3959766d394010e4bf5774ef7228900c6d3d10a4f8f81e45ca1792cf23902d194648e0c986984cb64cd1b7ef33dd90d6245f10ded7b9a675dfe9717ead8218a0a0d3d25b98c8966fc809d252982ec4c5c57ee04d1d74868e67e10a3e4c43cab0f2b5c39ccbc9340c7d895c34f3dc21241b1be156cfcdb4d8811d652d33b916f812612e2ac59dc144d4f3e05ec9f61bd963fb2f48b147f334177340b3c38446efa54583e11ebd27c429f40e78a656081abd66d73284ec56524ca89519b30ab3070c0f186a0c77ab5a4bbe63736e828cd7d08d02491d4843a1160eb8978d858a354d190ec89a568c53173c35e02c55c128a9996454558d964afe1e1132295d486acdbc359556423a4925733c9421550d6da40b12b40e3ad4ce72e09a52e1ad305604c62baa2b1c9f07e36397e0b663893bbe7ebabcbf83d9e4bb8f00529e4cca38ef319a33eefc6d43f298a693fa190cb713be08d323cfeef9f96b892c769e961837c4b5dd583657dabafe979ee8a43d1de1c72858fad0fb72578cb13fd52284fb727f73a709cc3ca477b67f607f7c8387d4a7a1f30f7ecf5b0df4633e93eb2fc5ca14cf');
INSERT INTO public.showhand_packs VALUES ('dd4t4053silfok577f', 1, '\x78daed595d6fe238147d9f5fb1f2736664278424bcb1d268a5f234a3be5555e5384eb11aecc8718a50c57f9f7b1d48a10b2c0b4ca7aae02172eceb737c3f8e939817e216b52423626aa9654102c21d19b194ae7edf6840a65c176051140337a071d4a8aa344f71929460addb592e2d1981d9b3d42d20bd1051b5796f3fe083327352852e16605f5aa39df47853d338e8b1c6cce04e54bc69149a389e57b29f1f89ba2c8bfaf1d984190cd6960ba784e77952ddbab8aa163854f1052e653db18987c2b8aa29ad82d1563b55ad3c0bd3b4f3ace00b320a691a45d0961cc7974b58525bc906199c9a414c4625af1a1990dcb887460aa30b18a460d7f8292f30553c91d11d9934403499c2658c91fc81b729ba748b7db7be857d198ea6de04fb7e606b8cad1bdf87c619da8db195e2e50647c71ecf0378133f036f6f71da0df64db03511e41e1727ac845c9234617994e5651867f96098712acb4c6490be34175124a2211b502a6251e494459c4916c66199c792e7291b4645d4e508917802a112058bb3324e388b131a7339c8878022691665611a4a160de328c9e870284a464b11673419502693289664e9c35c544a4302755b55cb2f2feb026cb8db597d523bcbb5c3381fceb0e633c4f93efee7fb4fe2b3d57104444c550d2963942e4f2404b0afec95e36fe3fe626b0ed087c5b05f8625dc66098f63b11055b547be87a3265af7ef54386edd1eb4d5ba610977a7c72738dde9e0226500fa10bcf66d70127624d806825ec79d348bb552bdc6bc2a6f7aa1ddf6fa1cf70af452f74a9dac140d3453e3f79237a0f71bd1c68d67778db4354edca2df9c684dab8b87031bb73780ce80ccb9724a3f021c0bc280de1fd021ecaf7be060bb731e6d669ed1524c315e50605c15fe0960b96a64d72c8d15d8ec22ff4a7f26797816f959d4f42cea43cc8595f39dc485e573ed4b60b3e40e410978a8cac34e80897f7e92660e0ad85ef1ff40621b484f529e81141e8de45abbafd43ba9788d6dc4a9179f0fe02ef11daba1f04d1107ec0f96f179e4e71532fb737bc7791adadaa72fa5a1f32aff436ae86d9c2ea7a1e8fa1cfad8cfa1ff7a11d97ab539a10006d74df4436fa2c7e631fe4d79f4cbeffd09371c0adf2593bcaa76b2bf43264fa0be442687d74c7e924c26d74c7e924ca6d74c7e924c66bf2993e08ed2bd432c7d7508dbef9bc94df677cee491d487984ba55533dd473e351bc72ffd970f90caa6adfcd1ed5c69bdfafba3c683c608cf13351ebbdf85d0fcca56177fdee8e4a3b1aafb987216cf2203e2e6e601bcb19d5316d19fa52d94f0f0b645f8077cfd8618e40b1f010f837f78e4d2397f0eba069b1bdbf86fbc35e872b9fc05ac2da96a');
INSERT INTO public.showhand_packs VALUES ('dd4t404a0l82eeqs3m', 1, '\x78daed574b4fdc3010bef757543ea755e23cd6d94b458f7042e28650e5d813d625eba48ec30aa1fdef9df14260810d74b7881eba5a598e67fc8de7f14d9c5be66f3a6073d6766041b38849cfe68988ef7e5fe3882da4d5a8a175e6b33893712338c0af3e5da2b61d9615383647b56bb00322dd32d50cd523fdac2e3d18ee7385fab56bad8780b7687b8f2bae6d97f8a41ad9f78654bcac1a18f7e772595dc646899f6a4061e7a4f246053b5766732e699a1b1235f2868e72bfd114d5f54fb8ecf2c4a274b0de34779e7121369e6979c3e63c16698a739028e7eb351e6968a0270bde2c3126f35a363d44ac6afd8f1e546b350a63d4ebc3965bdcaaaed8fc9c9dd0f1cb050e27341cd370d4e320482028ba253d9ed0ec8ca4a73413b4761494034090d2ec386c23c119a99cd250d2da19a99cd2ec84d68e83349824c19166177438e50073c99292cb54f21a522580175a25c9aca878910a15573994228f1329eb32c9ebaa288a44965506bcccd2725688b828363922a459592739cf552a674268291048ca54cfea229f4199039450c9322bab52e579556b2ea49ec50244ce8b599dd76c1dc2ac1b63318176689af5a7dbfb02eca57fb1fac07a27ada7384f67d8ca25e17c6321531bfc88a985e9305d491caff73486605f9207fcefadff9cdcdb406e380af9dfb1c2b7adf0b759711851b383bad31153837f9e062f9ddf8176776e3cc2f9fef189f6773a3ab80490174a76618e0e622742c647237fc5c8c640d8c0c1c0d007be6de837723530f9817e81ddc87834b368430f79027af128d2d4705eae8fa1a38d5be61f6f74ed60f58f89861d147031622b69bcb1970897443c8a2f26f8877d75071cb6391fd096ed3569aa05c50b8b4b1a1d3abf93a687cdb46e9da2e926f20fe60f34ce47e375dbe83fb47d90e5f820b7a72c6b07ab170d6b2757962a60ac38da3905a5f05d0ad34ea04a786db22b808e6d9ff80f90923723f9c1edaacf4d7d3ff5ee75c6bcb5f0f956f6a3e4e3f29f7c1ce30e2bbdb1bbfd9ba5d7afe421a517bca30a7bb1f44253dfb3f4d2ffa5f74ae9bdf2d61bdfa321357b6420fb9f81e90cbc3590f9bb04321c7ef4863f7287bf7f28f7b83c4c19ae8d35fd6297ed451b5a69001c078473d00f4db8fcaf8cb5771fcf1d5d5779815758fa663bcfa22f1cffe1baeae1b27526f4a76758d7e0b451f7b7f8f56ff981a6bf');


--
-- Data for Name: showhand_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_players VALUES ('dd4t403s56cotlsfri', 'dd4t404a4f9tei2t5c', 'Eager', 'EAGER', 1000, 0, NULL, false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd4t405i6bvjegp51n', 'dd4t404a4f9tei2t5c', 'forgotten:dd4t405i6bvjegp51n:dd4t405i6bvjegp51n', '?', 0, 0, NULL, false, 'dd4t401mvek2js597h', NULL, NULL, 1, 1, 100, false, true, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd4t406jnrv8qfa2br', 'dd4t404a4f9tei2t5c', 'Keen', 'KEEN', 900, 0, NULL, false, 'dd4t401mvek2js597h', NULL, NULL, 1, 0, -100, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67a01apmp7uaf7tv', 'dd67a0388fqgc8p8ut', 'd', 'D', 1000, 0, NULL, false, 'dd67a1cuitm9h28a4m', NULL, NULL, 0, 0, 0, true, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67a023o93rfqi9dv', 'dd67a0388fqgc8p8ut', 'b', 'B', 800, 0, 'dd67a1ap3g7b9i9631', false, 'dd67a01v33qs1joprb', NULL, NULL, 2, 0, -200, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67a06rqms8n60q91', 'dd67a0388fqgc8p8ut', 'c', 'C', 1000, 0, 'dd67aq0dcrc6tmorgl', false, 'dd67a24ar4ahbteben', NULL, NULL, 0, 0, 0, false, false, NULL, 'dd67aq2abi8ao78m2v');
INSERT INTO public.showhand_players VALUES ('dd67a07ihvvpaeqi61', 'dd67a0388fqgc8p8ut', 'e', 'E', 1000, 0, 'dd67aq0dcrc6tmorgl', false, 'dd67a088n7enb5e0vk', NULL, NULL, 0, 0, 0, false, false, NULL, 'dd67aq2abi8ao78m2v');
INSERT INTO public.showhand_players VALUES ('dd67a07ukii26r7lig', 'dd67a0388fqgc8p8ut', 'a', 'A', 1200, 0, NULL, false, 'dd67a24ar4ahbteben', NULL, NULL, 2, 2, 200, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67aq0hbg7tagev2a', 'dd67aq62gbv6kf3guv', 'Cat', 'Cat', 900, 100, 'dd67aq7kknqtb6te2l', false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd67aq7b8edtqj3lat', 'dd67aq62gbv6kf3guv', 'Bob', 'Bob', 900, 100, 'dd67aq7kknqtb6te2l', false, NULL, NULL, NULL, 0, 0, 0, false, false, 'web', NULL);
INSERT INTO public.showhand_players VALUES ('dd67aq7hbfnp6bab6t', 'dd67aq62gbv6kf3guv', 'Ann', 'Ann', 900, 100, 'dd67aq7kknqtb6te2l', false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, NULL);


--
-- Data for Name: showhand_practice; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_practice VALUES ('dd4t4004vlbgbdtptg', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798708540477431, 1800028800, 20833, 4, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t4007r7gfsjlo4s', 'dd4t404a4f9tei2t5c', 'dd4t405i6bvjegp51n', 1798708541182606, 1800028800, 20833, 1, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t400tstttnb5jni', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798708540856670, 1800028800, 20833, 3, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t4014enuqdce3s4', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798708540981461, 1800028800, 20833, 4, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t401d9vaj5j9mg8', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798708540385667, 1800028800, 20833, 2, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t402m6i584hgno7', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798708540434110, 1800028800, 20833, 3, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t4038nd8bj4kb6c', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798708540527665, 1800028800, 20833, 5, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t403meoa0s9chtj', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798708541111729, 1800028800, 20833, 5, 4);
INSERT INTO public.showhand_practice VALUES ('dd4t403vgaaf67qu4l', 'dd4t404a4f9tei2t5c', 'dd4t405i6bvjegp51n', 1798708541272366, 1800028800, 20833, 3, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t4047sqt5o34sqe', 'dd4t404a4f9tei2t5c', 'dd4t405i6bvjegp51n', 1798708541365467, 1800028800, 20833, 5, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t404a0l82eeqs3m', 'dd4t404a4f9tei2t5c', 'dd4t405i6bvjegp51n', 1798708541225306, 1800028800, 20833, 2, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t4053silfok577f', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798708540580541, 1800028800, 20833, 1, -100);
INSERT INTO public.showhand_practice VALUES ('dd4t4055jmktfpq5ab', 'dd4t404a4f9tei2t5c', 'dd4t405i6bvjegp51n', 1798708541314831, 1800028800, 20833, 4, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t406irou7cbhjmf', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798708540286688, 1800028800, 20833, 1, -2);
INSERT INTO public.showhand_practice VALUES ('dd4t406saorkof36cr', 'dd4t404a4f9tei2t5c', 'dd4t403s56cotlsfri', 1798708540737375, 1800028800, 20833, 2, -100);
INSERT INTO public.showhand_practice VALUES ('dd67a049p63auhf7fa', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798708541521082, 1800201600, 20835, 1, -100);
INSERT INTO public.showhand_practice VALUES ('dd67a04a6d81i3qclq', 'dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 1798708541637915, 1800201600, 20835, 2, NULL);


--
-- Data for Name: showhand_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_receipts VALUES ('rlast-ca8bd09fe28ca2da95aa', 'b63dd50fcd1872df', '{"table":"dd67aq6kp41k0kpc2f","hand":"dd67aq0dcrc6tmorgl","version":9}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('r3ebd2a7e4d214-df7b8479126b3e3f4f62', '1ae9e764372510fd', '{}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('rb98b8fce74336-919a5eb5efdd9020d0ba', '1cf10ffc1aa37f17', '{}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('r2d8a7f6fcaf60-cf1f217f39363b78c899', '0ca872791be8c782', '{}', 1800172904);
INSERT INTO public.showhand_receipts VALUES ('r1fa34a1abdf14-f8bf59d0cf7a678f017c', 'ec5385b0341d998f', '{}', 1800172904);


--
-- Data for Name: showhand_results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_results VALUES ('dd4t405i6bvjegp51n', 1, 'dd4t401mvek2js597h', 1800000000, 100, false);
INSERT INTO public.showhand_results VALUES ('dd4t406jnrv8qfa2br', 1, 'dd4t401mvek2js597h', 1800000000, -100, false);
INSERT INTO public.showhand_results VALUES ('dd67a023o93rfqi9dv', 1, 'dd67a03acliontleq0', 1800172800, -100, false);
INSERT INTO public.showhand_results VALUES ('dd67a023o93rfqi9dv', 2, 'dd67a01v33qs1joprb', 1800172805, -100, false);
INSERT INTO public.showhand_results VALUES ('dd67a07ukii26r7lig', 1, 'dd67a03acliontleq0', 1800172800, 100, false);
INSERT INTO public.showhand_results VALUES ('dd67a07ukii26r7lig', 2, 'dd67a01v33qs1joprb', 1800172805, 100, false);


--
-- Data for Name: showhand_rivals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_rivals VALUES ('dd4t405i6bvjegp51n', 'dd4t406jnrv8qfa2br', 100);
INSERT INTO public.showhand_rivals VALUES ('dd4t406jnrv8qfa2br', 'dd4t405i6bvjegp51n', -100);
INSERT INTO public.showhand_rivals VALUES ('dd67a023o93rfqi9dv', 'dd67a07ukii26r7lig', -200);
INSERT INTO public.showhand_rivals VALUES ('dd67a07ukii26r7lig', 'dd67a023o93rfqi9dv', 200);


--
-- Data for Name: showhand_seasons; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_seasons VALUES ('dd67a0388fqgc8p8ut', 1, 1800172800, '[["dd67a07ukii26r7lig","A",100,1,1],["dd67a023o93rfqi9dv","B",-100,1,0]]');


--
-- Data for Name: showhand_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tokens VALUES ('19b11c6dbad61f657d777a54fee31dae3f3a4f5733bd7a07bc4e83baa95ff284', 'dd67a0388fqgc8p8ut', 'dd67a07ukii26r7lig', NULL, 1800172904, 'member', 1800172904, NULL, NULL);
INSERT INTO public.showhand_tokens VALUES ('c3447876579a4a6a19f30d4ab4699a43150cf0cad60013167ce052f8ca718694', 'dd67aq62gbv6kf3guv', 'dd67aq7b8edtqj3lat', NULL, 1800172904, 'code', 1800172904, NULL, NULL);


--
-- Data for Name: showhand_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_totals VALUES ('dd4t405i6bvjegp51n:all', 'dd4t404a4f9tei2t5c:all', NULL, '[1,1,100,0,1,1,1,200,46858244,["Kh","Qs","Ks","Qc","Js"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t405i6bvjegp51n:d20833', 'dd4t404a4f9tei2t5c:d20833', NULL, '[1,1,100,0,1,1,1,200,46858244,["Kh","Qs","Ks","Qc","Js"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t405i6bvjegp51n:s1', 'dd4t404a4f9tei2t5c:s1', NULL, '[1,1,100,0,1,1,1,200,46858244,["Kh","Qs","Ks","Qc","Js"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t405i6bvjegp51n:w2976', 'dd4t404a4f9tei2t5c:w2976', NULL, '[1,1,100,0,1,1,1,200,46858244,["Kh","Qs","Ks","Qc","Js"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:all', 'dd4t404a4f9tei2t5c:all', -100, '[1,0,-100,0,0,1,0,0,27262979,["Ac","Ts","Jc","9h","Jh"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:d20833', 'dd4t404a4f9tei2t5c:d20833', -100, '[1,0,-100,0,0,1,0,0,27262979,["Ac","Ts","Jc","9h","Jh"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:s1', 'dd4t404a4f9tei2t5c:s1', -100, '[1,0,-100,0,0,1,0,0,27262979,["Ac","Ts","Jc","9h","Jh"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:w2976', 'dd4t404a4f9tei2t5c:w2976', -100, '[1,0,-100,0,0,1,0,0,27262979,["Ac","Ts","Jc","9h","Jh"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd67a023o93rfqi9dv:all', 'dd67a0388fqgc8p8ut:all', -200, '[2,0,-200,0,0,2,0,0,24117251,["Td","Js","8c","8h","9d"],2,0,-200]');
INSERT INTO public.showhand_totals VALUES ('dd67a023o93rfqi9dv:d20835', 'dd67a0388fqgc8p8ut:d20835', -200, '[2,0,-200,0,0,2,0,0,24117251,["Td","Js","8c","8h","9d"],2,0,-200]');
INSERT INTO public.showhand_totals VALUES ('dd67a023o93rfqi9dv:s1', 'dd67a0388fqgc8p8ut:s1', -100, '[1,0,-100,0,0,1,0,0,24117251,["Td","Js","8c","8h","9d"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd67a023o93rfqi9dv:s2', 'dd67a0388fqgc8p8ut:s2', -100, '[1,0,-100,0,0,1,0,0,13631491,["Jc","Kh","9s","Ah","Qd"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd67a023o93rfqi9dv:w2976', 'dd67a0388fqgc8p8ut:w2976', -200, '[2,0,-200,0,0,2,0,0,24117251,["Td","Js","8c","8h","9d"],2,0,-200]');
INSERT INTO public.showhand_totals VALUES ('dd67a07ukii26r7lig:all', 'dd67a0388fqgc8p8ut:all', 200, '[2,2,200,0,2,2,2,200,27262979,["Ts","As","Kd","Jd","Jh"],2,2,200]');
INSERT INTO public.showhand_totals VALUES ('dd67a07ukii26r7lig:d20835', 'dd67a0388fqgc8p8ut:d20835', 200, '[2,2,200,0,2,2,2,200,27262979,["Ts","As","Kd","Jd","Jh"],2,2,200]');
INSERT INTO public.showhand_totals VALUES ('dd67a07ukii26r7lig:s1', 'dd67a0388fqgc8p8ut:s1', 100, '[1,1,100,0,1,1,1,200,27262979,["Ts","As","Kd","Jd","Jh"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd67a07ukii26r7lig:s2', 'dd67a0388fqgc8p8ut:s2', 100, '[1,1,100,0,1,1,1,200,24117250,["Qc","As","8c","Kc","8d"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd67a07ukii26r7lig:w2976', 'dd67a0388fqgc8p8ut:w2976', 200, '[2,2,200,0,2,2,2,200,27262979,["Ts","As","Kd","Jd","Jh"],2,2,200]');


--
-- Data for Name: showhand_tournament_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 1, 1, 2696053585, '{"type":"opened","at":1800172800.0,"id":"dd67a06n9t1dqfuo1i","club":"dd67a0388fqgc8p8ut","number":1,"room":"classic","rules":{"min_chips":3},"chips":1000,"prizes":[],"level_seconds":300.0,"starts_at":1800174601.0,"place":null,"tables":40,"series":{"weekday":null,"hour":16,"minute":30,"chips":null,"unentered":0,"follows":null}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 2, 1, 810469645, '{"type":"reminded","at":1800172801.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 3, 1, 211488963, '{"type":"entered","at":1800172801.0,"player":"dd67a06rqms8n60q91","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 4, 1, 1105905553, '{"type":"entered","at":1800172801.0,"player":"dd67a07ihvvpaeqi61","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 5, 1, 310391572, '{"type":"started","at":1800172801.0,"busy":[],"level_ends":1800173101.0,"unmoved":["dd67a06rqms8n60q91","dd67a07ihvvpaeqi61"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 6, 1, 573820341, '{"type":"seated","at":1800172801.0,"table":"dd67a0cj2fair040nm","players":["dd67a06rqms8n60q91","dd67a07ihvvpaeqi61"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 7, 1, 1306567984, '{"type":"went_silent","at":1800172801.0,"player":"dd67a06rqms8n60q91"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 8, 1, 2888604452, '{"type":"went_silent","at":1800172801.0,"player":"dd67a07ihvvpaeqi61"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 9, 1, 3260585495, '{"type":"paused","at":1800172801.0,"until":1800173401.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 10, 1, 910487302, '{"type":"hand_ended","at":1800172801.0,"table":"dd67a0cj2fair040nm","net":{"dd67a06rqms8n60q91":2,"dd67a07ihvvpaeqi61":-2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 11, 1, 1090796072, '{"type":"delayed","at":1800172805.0,"seconds":4.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 12, 1, 3856658936, '{"type":"came_back","at":1800172805.0,"player":"dd67a06rqms8n60q91"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 13, 1, 3946631571, '{"type":"resumed","at":1800172805.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a06n9t1dqfuo1i', 14, 1, 1252011354, '{"type":"cancelled","at":1800172805.0,"reason":"admin"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 1, 1, 2954195716, '{"type":"opened","at":1800172805.0,"id":"dd67a1d501bd82d314","club":"dd67a0388fqgc8p8ut","number":2,"room":"classic","rules":{"min_chips":3},"chips":20,"prizes":[300,100],"level_seconds":30.0,"starts_at":null,"place":null,"tables":40,"series":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 2, 1, 2791310154, '{"type":"entered","at":1800172805.0,"player":"dd67a07ukii26r7lig","name":"A","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 3, 1, 3632437996, '{"type":"entered","at":1800172805.0,"player":"dd67a06rqms8n60q91","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 4, 1, 3138347604, '{"type":"entered","at":1800172805.0,"player":"dd67a01apmp7uaf7tv","name":"D","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 5, 1, 2203981240, '{"type":"entered","at":1800172805.0,"player":"dd67a07ihvvpaeqi61","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 6, 1, 1129550004, '{"type":"withdrew","at":1800172805.0,"player":"dd67a07ihvvpaeqi61"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 7, 1, 1720458284, '{"type":"started","at":1800172805.0,"busy":["dd67a07ukii26r7lig"],"level_ends":1800172835.0,"unmoved":["dd67a07ukii26r7lig","dd67a06rqms8n60q91","dd67a01apmp7uaf7tv"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 8, 1, 3015263711, '{"type":"seated","at":1800172805.0,"table":"dd67a1bs9pjrjh3g8r","players":["dd67a06rqms8n60q91","dd67a01apmp7uaf7tv"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 9, 1, 1964705004, '{"type":"arrived","at":1800172805.0,"player":"dd67a07ukii26r7lig"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 10, 1, 605483705, '{"type":"went_silent","at":1800172805.0,"player":"dd67a06rqms8n60q91"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 11, 1, 2026589399, '{"type":"came_back","at":1800172805.0,"player":"dd67a06rqms8n60q91"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 12, 1, 480823797, '{"type":"retired","at":1800172805.0,"player":"dd67a01apmp7uaf7tv"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 13, 1, 916591812, '{"type":"hand_ended","at":1800172805.0,"table":"dd67a1bs9pjrjh3g8r","net":{"dd67a06rqms8n60q91":-2,"dd67a01apmp7uaf7tv":2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 14, 1, 2213853716, '{"type":"placed","at":1800172805.0,"places":{"dd67a01apmp7uaf7tv":3}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 15, 1, 1407231072, '{"type":"delayed","at":1800172808.0,"seconds":3.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 16, 1, 3043906513, '{"type":"seated","at":1800172808.0,"table":"dd67a20qqrh9gofbfh","players":["dd67a07ukii26r7lig","dd67a06rqms8n60q91"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 17, 1, 726751674, '{"type":"level_set","at":1800172838.0,"level":2,"ends":1800172868.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 18, 1, 3772852741, '{"type":"level_set","at":1800172868.0,"level":3,"ends":1800172898.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 19, 1, 521297875, '{"type":"level_set","at":1800172898.0,"level":4,"ends":1800172928.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 20, 1, 3737262112, '{"type":"went_silent","at":1800172904.0,"player":"dd67a06rqms8n60q91"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 21, 1, 3657241141, '{"type":"hand_ended","at":1800172904.0,"table":"dd67a20qqrh9gofbfh","net":{"dd67a07ukii26r7lig":2,"dd67a06rqms8n60q91":-2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 22, 1, 3962507642, '{"type":"placed","at":1800172904.0,"places":{"dd67a07ukii26r7lig":1,"dd67a06rqms8n60q91":2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67a1d501bd82d314', 23, 1, 979400763, '{"type":"finished","at":1800172904.0,"prizes":{},"reason":"won"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq2abi8ao78m2v', 1, 1, 2897888581, '{"type":"opened","at":1800172904.0,"id":"dd67aq2abi8ao78m2v","club":"dd67a0388fqgc8p8ut","number":3,"room":"quick","rules":{"min_chips":3,"swap_cards":[],"extra_rounds":false},"chips":1000,"prizes":[50],"level_seconds":300.0,"starts_at":null,"place":null,"tables":40,"series":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq2abi8ao78m2v', 2, 1, 2607011736, '{"type":"entered","at":1800172904.0,"player":"dd67a06rqms8n60q91","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq2abi8ao78m2v', 3, 1, 2462823296, '{"type":"entered","at":1800172904.0,"player":"dd67a07ihvvpaeqi61","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq2abi8ao78m2v', 4, 1, 743909268, '{"type":"started","at":1800172904.0,"busy":[],"level_ends":1800173204.0,"unmoved":["dd67a06rqms8n60q91","dd67a07ihvvpaeqi61"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq2abi8ao78m2v', 5, 1, 3475447281, '{"type":"seated","at":1800172904.0,"table":"dd67aq6kp41k0kpc2f","players":["dd67a07ihvvpaeqi61","dd67a06rqms8n60q91"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq2abi8ao78m2v', 6, 1, 2442973646, '{"type":"moved","at":1800172904.0,"player":"dd67a07ihvvpaeqi61"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd67aq2abi8ao78m2v', 7, 1, 3764727122, '{"type":"moved","at":1800172904.0,"player":"dd67a06rqms8n60q91"}');


--
-- Data for Name: showhand_tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tournaments VALUES ('dd67a06n9t1dqfuo1i', 'dd67a0388fqgc8p8ut', 1, 'web', 14, 1252011354, NULL, 1800172805, NULL, false);
INSERT INTO public.showhand_tournaments VALUES ('dd67a1d501bd82d314', 'dd67a0388fqgc8p8ut', 2, 'web', 23, 979400763, NULL, 1800172904, NULL, false);
INSERT INTO public.showhand_tournaments VALUES ('dd67aq2abi8ao78m2v', 'dd67a0388fqgc8p8ut', 3, 'web', 7, 3764727122, 1800173204, 1800172904, NULL, false);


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

\unrestrict EMNmlIuizAvrAtxZXRQyU9zWc5D1iXEzGx9hPagLJghX80rCYggnSHRTo2vngBe

