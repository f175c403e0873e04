--
-- PostgreSQL database dump
--

\restrict Es7vcxOWonMU7T3wyoPGrghmWxToMGwidyqqUDXdfWNZ1aU6z4RPfYwz77mucW5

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
    zone double precision,
    stamp bigint DEFAULT '0'::bigint NOT NULL,
    news bigint DEFAULT '0'::bigint NOT NULL,
    revocations bigint DEFAULT '0'::bigint NOT NULL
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
-- Name: showhand_notes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_notes (
    scope text NOT NULL,
    key text NOT NULL,
    value text NOT NULL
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
-- Name: showhand_settlements; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_settlements (
    id text NOT NULL,
    ended bigint NOT NULL,
    season integer NOT NULL,
    cursor bigint
);


--
-- Name: showhand_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_tokens (
    id text NOT NULL,
    club text NOT NULL,
    player text,
    code text,
    created_at double precision NOT NULL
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

INSERT INTO public.showhand_acts VALUES ('dd4t406mpe7sigga6j', 1, 1800000000, 'admin', 'new_season', '', '2');
INSERT INTO public.showhand_acts VALUES ('dd4t406mpe7sigga6j', 2, 1800000000, 'admin', 'cancel_tournament', 'dd4t401d9vaj5j9mg8', '');
INSERT INTO public.showhand_acts VALUES ('dd4t406mpe7sigga6j', 3, 1800000099, 'admin', 'ban', 'dd4t405i6bvjegp51n', '');


--
-- Data for Name: showhand_clubs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_clubs VALUES ('dd4t406mpe7sigga6j', 'web', 'web', '{}', 6, false, 2, NULL, 8, 276497789576, 27, 0);
INSERT INTO public.showhand_clubs VALUES ('dd4t4oo8n7enb5e0vk', 'chat:g', 'chat', '{}', 1, false, 1, NULL, 8, 138631843280, 0, 0);


--
-- Data for Name: showhand_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 1, 1, 756077521, '{"type":"opened","at":1800000000.0,"hand":"dd4t400hi0br7p79uk","number":1,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"web","room":"classic","table":"dd4t404j7m4o7aooch"},"rules":{},"seal":{"deck":["Th","Jc","9h","Qd","Kc","8d","As","Td","Ks","Ad","Qh","Ah","Kh","9s","Qs","8c","8s","Ts","Jd","Kd","8h","Js","9c","Qc","Ac","Tc","Jh","9d"],"secret":"f0a93c4fd94bc59bc9fa97e53bac0d726ef8d0947cc352c06cca5041a13ab041","root":"6fa3b57053206fa759c4e36fe95c59b4decdb1f34da39f6eaa5c190deb68a961"},"deadline":1800000600.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 2, 1, 1326212933, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t404a4f9tei2t5c","name":"A","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 3, 1, 310182604, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t406jnrv8qfa2br","name":"B","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 4, 1, 64533321, '{"type":"readied","at":1800000000.0,"player":"dd4t404a4f9tei2t5c","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 5, 1, 2347862924, '{"type":"readied","at":1800000000.0,"player":"dd4t406jnrv8qfa2br","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 6, 1, 1273821437, '{"type":"started","at":1800000000.0,"entrants":[{"player":"dd4t404a4f9tei2t5c","name":"A","bot":null,"chips":1000},{"player":"dd4t406jnrv8qfa2br","name":"B","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["9c","Ts","Jd","9d","Qd","8h","Kd","Qs","Td","Th"],"holes":["9c","Ts"]}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 7, 1, 3973108368, '{"type":"dealt","at":1800000000.0,"up":["Jd","9d"]}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 8, 1, 1487799990, '{"type":"round_opened","at":1800000000.0,"round":1,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 9, 1, 1596887421, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 10, 1, 2009151208, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 11, 1, 2620520276, '{"type":"drew","at":1800000000.0,"drawn":["Qd","8h"],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 12, 1, 334259711, '{"type":"chose","at":1800000000.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 13, 1, 793571766, '{"type":"chose","at":1800000000.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 14, 1, 787233229, '{"type":"turned","at":1800000000.0,"up":["Qd","8h"],"holes":["9c","Ts"]}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 15, 1, 3579906999, '{"type":"round_opened","at":1800000000.0,"round":2,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 16, 1, 1195413685, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 17, 1, 263542649, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 18, 1, 2328569439, '{"type":"drew","at":1800000000.0,"drawn":["Kd","Qs"],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 19, 1, 1088053108, '{"type":"chose","at":1800000000.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 20, 1, 357396607, '{"type":"chose","at":1800000000.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 21, 1, 2251281792, '{"type":"turned","at":1800000000.0,"up":["Kd","Qs"],"holes":["9c","Ts"]}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 22, 1, 146516987, '{"type":"round_opened","at":1800000000.0,"round":3,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 23, 1, 2064230142, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 24, 1, 714015307, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 25, 1, 3526752909, '{"type":"dealt","at":1800000000.0,"up":["Td","Th"]}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 26, 1, 3736835485, '{"type":"round_opened","at":1800000000.0,"round":4,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 27, 1, 1143533299, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 28, 1, 4201733558, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 29, 1, 2794296684, '{"type":"round_opened","at":1800000000.0,"round":5,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 30, 1, 4134034031, '{"type":"acted","at":1800000000.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 31, 1, 2202517346, '{"type":"acted","at":1800000000.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 32, 1, 4090575951, '{"type":"round_opened","at":1800000000.0,"round":6,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 33, 1, 515494994, '{"type":"acted","at":1800000000.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 34, 1, 256143995, '{"type":"acted","at":1800000000.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 35, 1, 3207609362, '{"type":"round_opened","at":1800000000.0,"round":7,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 36, 1, 3075821435, '{"type":"acted","at":1800000000.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 37, 1, 4242649029, '{"type":"acted","at":1800000000.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 38, 1, 425187228, '{"type":"round_opened","at":1800000000.0,"round":8,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 39, 1, 3614091089, '{"type":"acted","at":1800000000.0,"seat":0,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 40, 1, 1592525558, '{"type":"acted","at":1800000000.0,"seat":1,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 41, 1, 121635940, '{"type":"round_opened","at":1800000000.0,"round":9,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 42, 1, 871199106, '{"type":"acted","at":1800000000.0,"seat":0,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 43, 1, 275225730, '{"type":"acted","at":1800000000.0,"seat":1,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400hi0br7p79uk', 44, 1, 3948074484, '{"type":"finished","at":1800000000.0,"shown":["9c","Ts"],"result":{"winner":0,"pot":200,"net":[100,-100],"categories":["straight","pair"],"verdict":{"runner_up":1,"by":"category","better":"straight","worse":"pair"}}}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 1, 1, 3896411826, '{"type":"opened","at":1800000000.0,"hand":"dd4t405up0acic4qh0","number":2,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"web","room":"classic","table":"dd4t404j7m4o7aooch"},"rules":{},"seal":{"deck":["Jh","Jd","Qh","Jc","Ah","Ks","8h","Td","8s","Tc","Ad","Qs","8d","8c","Kh","9d","Kd","As","Js","9s","Qd","Qc","Th","Ac","9h","Kc","9c","Ts"],"secret":"25aa55ef13ada2f255db259b002b83cfd2de3c762e33b3f4b988e40b5abac5d9","root":"c19e13c4c3bb2be28040880c698f0ed37a37c0f8b99678311a391614204b51db"},"deadline":1800000600.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 2, 1, 2653869330, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t404a4f9tei2t5c","name":"A","bot":null,"chips":1100}}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 3, 1, 123833273, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t406jnrv8qfa2br","name":"B","bot":null,"chips":900}}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 4, 1, 1170085378, '{"type":"readied","at":1800000000.0,"player":"dd4t404a4f9tei2t5c","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 5, 1, 2626069963, '{"type":"readied","at":1800000000.0,"player":"dd4t406jnrv8qfa2br","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 6, 1, 2652412636, '{"type":"started","at":1800000000.0,"entrants":[{"player":"dd4t404a4f9tei2t5c","name":"A","bot":null,"chips":1100},{"player":"dd4t406jnrv8qfa2br","name":"B","bot":null,"chips":900}],"cap":100,"ante":2,"deck":["9d","8h","9s","Ac","As","9h","Kc","Qc","Ts","9c"],"holes":["9d","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 7, 1, 2611935785, '{"type":"dealt","at":1800000000.0,"up":["9s","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 8, 1, 2881818419, '{"type":"round_opened","at":1800000000.0,"round":1,"waiting":[1,0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 1, 1, 2548134181, '{"type":"opened","at":1800000000.0,"hand":"dd4t404lkv1548oc4d","number":3,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"web","room":"classic","table":"dd4t4004vlbgbdtptg","tournament":"dd4t406s4a38idifoi"},"rules":{"min_chips":3},"seal":{"deck":["Kd","9c","Jc","Ts","8h","Th","Qc","Jh","Qd","9h","8s","Td","9d","Qh","Ah","8c","Ks","Qs","Kc","Js","Ac","9s","As","Jd","Tc","Kh","Ad","8d"],"secret":"371e01c1073e76ce55679d567d0d7163cd658b77cc6557dc4064e7442225fee9","root":"ea4063a5c2b3e31e7348d8ad32c65515c9cb3d07d2ead44bb5585d08ab81cc4e"},"deadline":1800000005.0}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 2, 1, 428210656, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t405i6bvjegp51n","name":"D","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 3, 1, 656358436, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t403s56cotlsfri","name":"C","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 9, 1, 4119919904, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 10, 1, 696943079, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 11, 1, 941077626, '{"type":"drew","at":1800000000.0,"drawn":["As","9h"],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 12, 1, 2919312867, '{"type":"chose","at":1800000000.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 13, 1, 2364169682, '{"type":"chose","at":1800000000.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 14, 1, 2334531867, '{"type":"turned","at":1800000000.0,"up":["As","9h"],"holes":["9d","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 15, 1, 2892386935, '{"type":"round_opened","at":1800000000.0,"round":2,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 16, 1, 1477145415, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 17, 1, 2773624327, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 18, 1, 1661494309, '{"type":"drew","at":1800000000.0,"drawn":["Kc","Qc"],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 19, 1, 396987688, '{"type":"chose","at":1800000000.0,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 20, 1, 2184300576, '{"type":"chose","at":1800000000.0,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 21, 1, 3318110068, '{"type":"turned","at":1800000000.0,"up":["Kc","Qc"],"holes":["9d","8h"]}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 22, 1, 348709483, '{"type":"round_opened","at":1800000000.0,"round":3,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 23, 1, 1867744807, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 24, 1, 2274105658, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 25, 1, 965320660, '{"type":"dealt","at":1800000000.0,"up":["Ts","9c"]}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 26, 1, 184573705, '{"type":"round_opened","at":1800000000.0,"round":4,"waiting":[1,0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 27, 1, 4056655840, '{"type":"acted","at":1800000000.0,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 28, 1, 576202860, '{"type":"acted","at":1800000000.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 29, 1, 4289915810, '{"type":"round_opened","at":1800000000.0,"round":5,"waiting":[1,0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 30, 1, 4188383359, '{"type":"acted","at":1800000000.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 31, 1, 4284529903, '{"type":"acted","at":1800000000.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 32, 1, 1900882280, '{"type":"round_opened","at":1800000000.0,"round":6,"waiting":[1,0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 33, 1, 544495178, '{"type":"acted","at":1800000000.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 34, 1, 3927710839, '{"type":"acted","at":1800000000.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 35, 1, 2714680770, '{"type":"round_opened","at":1800000000.0,"round":7,"waiting":[1,0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 36, 1, 2644394287, '{"type":"acted","at":1800000000.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 37, 1, 395788881, '{"type":"acted","at":1800000000.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 38, 1, 2369755981, '{"type":"round_opened","at":1800000000.0,"round":8,"waiting":[1,0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 39, 1, 2766720030, '{"type":"acted","at":1800000000.0,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 40, 1, 80034299, '{"type":"acted","at":1800000000.0,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 41, 1, 1282865763, '{"type":"round_opened","at":1800000000.0,"round":9,"waiting":[1,0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 42, 1, 4047115295, '{"type":"acted","at":1800000000.0,"seat":1,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[0],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 43, 1, 2123774879, '{"type":"acted","at":1800000000.0,"seat":0,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t405up0acic4qh0', 44, 1, 4198750690, '{"type":"finished","at":1800000000.0,"shown":["9d","8h"],"result":{"winner":0,"pot":200,"net":[100,-100],"categories":["pair","pair"],"verdict":{"runner_up":1,"by":"suit","better":"s","worse":"h"}}}');
INSERT INTO public.showhand_events VALUES ('dd4t400av4t2d2e9gq', 1, 1, 3465498034, '{"type":"opened","at":1800000000.0,"hand":"dd4t400av4t2d2e9gq","number":4,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"web","room":"classic","table":"dd4t404j7m4o7aooch"},"rules":{},"seal":{"deck":["Qh","Qc","8d","Ac","8s","Jh","9s","9h","Ad","Th","Jd","Kc","8h","Td","Ts","Ks","Tc","Qd","Qs","Kd","As","8c","9c","9d","Ah","Js","Kh","Jc"],"secret":"bfe91ad2162a77547693500f1358f54587e940413429563e2a1980a42100ef4a","root":"c589c3570bbc95cfe37c4e285682349cbbb5c36af30c84469f8516ff71917ce6"},"deadline":1800000600.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400av4t2d2e9gq', 2, 1, 127954333, '{"type":"left","at":1800000000.0,"player":"dd4t404a4f9tei2t5c","name":"A","reason":"left"}');
INSERT INTO public.showhand_events VALUES ('dd4t400av4t2d2e9gq', 3, 1, 2260024874, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t406jnrv8qfa2br","name":"B","bot":null,"chips":800}}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 4, 1, 2559393310, '{"type":"walked_out","at":1800000000.0,"player":"dd4t403s56cotlsfri"}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 5, 1, 3303476630, '{"type":"walked_out","at":1800000000.0,"player":"dd4t405i6bvjegp51n"}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 6, 1, 1658460367, '{"type":"started","at":1800000000.0,"entrants":[{"player":"dd4t403s56cotlsfri","name":"C","bot":null,"chips":20},{"player":"dd4t405i6bvjegp51n","name":"D","bot":null,"chips":20}],"cap":20,"ante":2,"deck":["8h","Ad","Ts","Th","8d","Kh","Kd","8c","Tc","9c"],"holes":["8h","Ad"]}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 7, 1, 1052252397, '{"type":"dealt","at":1800000000.0,"up":["Ts","Th"]}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 8, 1, 527288568, '{"type":"round_opened","at":1800000000.0,"round":1,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 9, 1, 720373112, '{"type":"acted","at":1800000000.0,"seat":0,"move":"fold","paid":0,"raised":0,"forced":"left","waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t404lkv1548oc4d', 10, 1, 2144845260, '{"type":"finished","at":1800000000.0,"shown":[null,null],"result":{"winner":1,"pot":4,"net":[-2,2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 1, 1, 718887727, '{"type":"opened","at":1800000003.0,"hand":"dd4t40s6k6g35pj3fu","number":5,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"web","room":"classic","table":"dd4t40onqj7i7t3c9p","tournament":"dd4t406s4a38idifoi"},"rules":{"min_chips":3},"seal":{"deck":["9h","8d","Qh","9s","As","9d","Td","Ks","Tc","Qc","Kc","Kh","9c","Ts","Ah","8c","Ad","Ac","Jd","8s","Jh","Js","Kd","Jc","Qs","8h","Th","Qd"],"secret":"b1e2b57378090c72fa8dbed4f151c4001992c96a9f5a262b8f6655817a029085","root":"7873fdf983b6c98994dff1b221da706d80039bf3a4420fb5d55b2ee3900f73f5"},"deadline":1800000008.0}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 2, 1, 1682824586, '{"type":"sat","at":1800000003.0,"entrant":{"player":"dd4t404a4f9tei2t5c","name":"A","bot":null,"chips":20}}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 3, 1, 1402079479, '{"type":"sat","at":1800000003.0,"entrant":{"player":"dd4t403s56cotlsfri","name":"C","bot":null,"chips":18}}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 4, 1, 2641147763, '{"type":"readied","at":1800000009.0,"player":"dd4t404a4f9tei2t5c","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 5, 1, 2848658577, '{"type":"readied","at":1800000009.0,"player":"dd4t403s56cotlsfri","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 6, 1, 69389529, '{"type":"started","at":1800000009.0,"entrants":[{"player":"dd4t404a4f9tei2t5c","name":"A","bot":null,"chips":20},{"player":"dd4t403s56cotlsfri","name":"C","bot":null,"chips":18}],"cap":18,"ante":2,"deck":["Jc","8s","Ah","Ad","Qc","Tc","9d","Js","8h","8c"],"holes":["Jc","8s"]}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 7, 1, 4099238430, '{"type":"dealt","at":1800000009.0,"up":["Ah","Ad"]}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 8, 1, 200080199, '{"type":"round_opened","at":1800000009.0,"round":1,"waiting":[0,1],"deadline":1800000039.0}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 9, 1, 3062283753, '{"type":"went_away","at":1800000039.0,"seats":[0],"deadline":1800000099.0}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 10, 1, 2065163281, '{"type":"acted","at":1800000099.0,"seat":0,"move":"fold","paid":0,"raised":0,"forced":"timed_out","waiting":[],"deadline":1800000129.0}');
INSERT INTO public.showhand_events VALUES ('dd4t40s6k6g35pj3fu', 11, 1, 119643032, '{"type":"finished","at":1800000099.0,"shown":[null,null],"result":{"winner":1,"pot":4,"net":[-2,2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 1, 1, 2128641901, '{"type":"opened","at":1800000099.0,"hand":"dd4t4op0nb8l440f3s","number":6,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"web","room":"quick","table":"dd4t4osj2fair040nm","tournament":"dd4t4opv33qs1joprb"},"rules":{"min_chips":3,"swap_cards":[],"extra_rounds":false},"seal":{"deck":["Jh","9h","Qh","Kd","Qc","8s","Ac","8c","As","9d","Qs","Jd","Kc","Js","Qd","Ah","Ks","Kh","Jc","Ts","9c","8h","9s","Td","Th","Ad","8d","Tc"],"secret":"42f16af2ee0788298a4f9bf59017cd272b4a7c4df6fb88be98f8352e51619fd7","root":"de55158230d47319c965d0f971df2524f74c5433f3490fdd1cdf1e904d2c7e28"},"deadline":1800000104.0}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 2, 1, 34342968, '{"type":"sat","at":1800000099.0,"entrant":{"player":"dd4t402arubo1j646t","name":"E","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 3, 1, 2893338429, '{"type":"sat","at":1800000099.0,"entrant":{"player":"dd4t403s56cotlsfri","name":"C","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 4, 1, 298481484, '{"type":"readied","at":1800000099.0,"player":"dd4t402arubo1j646t","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 5, 1, 1542693675, '{"type":"readied","at":1800000099.0,"player":"dd4t403s56cotlsfri","cut":null}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 6, 1, 3624994850, '{"type":"started","at":1800000099.0,"entrants":[{"player":"dd4t403s56cotlsfri","name":"C","bot":null,"chips":1000},{"player":"dd4t402arubo1j646t","name":"E","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Kc","9d","Qs","8c","8d","Ac","8s","9s","Qh","Kh"],"holes":["Kc","9d"]}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 7, 1, 3516294829, '{"type":"dealt","at":1800000099.0,"up":["Qs","8c"]}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 8, 1, 1903145021, '{"type":"round_opened","at":1800000099.0,"round":1,"waiting":[0,1],"deadline":1800000129.0}');
INSERT INTO public.showhand_events VALUES ('dd4t4op0nb8l440f3s', 9, 1, 47240044, '{"type":"acted","at":1800000099.0,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1800000129.0}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 1, 1, 3444130557, '{"type":"opened","at":1800000099.0,"hand":"dd4t4oq1045evm8ndn","number":1,"venue":{"club":"dd4t4oo8n7enb5e0vk","frontend":"chat","room":"classic","table":"dd4t4oqcg6jd1rgqfr","place":"","number":1},"rules":{},"seal":{"deck":["As","Jh","Ah","Kd","9s","9d","Tc","Kc","Ts","Qc","8s","Ks","Th","Js","Kh","8h","8c","8d","Qs","Qh","Ad","Jc","Td","9h","9c","Ac","Qd","Jd"],"secret":"fe086d416f2af11ba7deb20bde9db8751927ac03ea9581152d70ceb14f1ca723","root":"7f7bf8478e0e22f83ef198a7aff13c7e359f94f8194f887ca89078bf98a77d98"},"deadline":1800000699.0}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 2, 1, 2252667486, '{"type":"sat","at":1800000099.0,"entrant":{"player":"dd4t4ot501bd82d314","name":"Ann","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 3, 1, 1226839356, '{"type":"sat","at":1800000099.0,"entrant":{"player":"dd4t4ov92skvr7kndi","name":"Bob","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 4, 1, 728302602, '{"type":"readied","at":1800000099.0,"player":"dd4t4ov92skvr7kndi","cut":"2@1800000099"}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 5, 1, 3370867952, '{"type":"sat","at":1800000099.0,"entrant":{"player":"dd4t4os918ipjm7akf","name":"Cat","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 6, 1, 1705173744, '{"type":"readied","at":1800000099.0,"player":"dd4t4os918ipjm7akf","cut":"3@1800000099"}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 7, 1, 1795490241, '{"type":"clock_set","at":1800000099.0,"deadline":1800000159.0}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 8, 1, 359051916, '{"type":"readied","at":1800000099.0,"player":"dd4t4ot501bd82d314","cut":"4@1800000099"}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 9, 1, 1868623296, '{"type":"started","at":1800000099.0,"entrants":[{"player":"dd4t4ot501bd82d314","name":"Ann","bot":null,"chips":1000},{"player":"dd4t4os918ipjm7akf","name":"Cat","bot":null,"chips":1000},{"player":"dd4t4ov92skvr7kndi","name":"Bob","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["8c","Ac","Kd","Jh","9s","9h","8h","Td","Js","Ad","Kc","Ah","Jc","Ts","Qs"],"holes":["8c","Ac","Kd"]}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 10, 1, 2741373117, '{"type":"dealt","at":1800000099.0,"up":["Jh","9s","9h"]}');
INSERT INTO public.showhand_events VALUES ('dd4t4oq1045evm8ndn', 11, 1, 437091198, '{"type":"round_opened","at":1800000099.0,"round":1,"waiting":[0,1,2],"deadline":1800000129.0}');


--
-- Data for Name: showhand_hands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_hands VALUES ('dd4t400hi0br7p79uk', 'dd4t406mpe7sigga6j', 1, 'web', 'dd4t404j7m4o7aooch', 1798196740872127, 1798196741905092, 'finished', 44, 3948074484, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t405up0acic4qh0', 'dd4t406mpe7sigga6j', 2, 'web', 'dd4t404j7m4o7aooch', 1798196741905094, 1798196743385482, 'finished', 44, 4198750690, NULL, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t404lkv1548oc4d', 'dd4t406mpe7sigga6j', 3, 'web', 'dd4t4004vlbgbdtptg', 1798196742610050, 1798196743471818, 'finished', 10, 2144845260, NULL, 1800000000, NULL, NULL, 'dd4t406s4a38idifoi', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t400av4t2d2e9gq', 'dd4t406mpe7sigga6j', 4, 'web', 'dd4t404j7m4o7aooch', 1798196743385484, 1798196743385484, 'gathering', 3, 2260024874, 1800000600, 1800000000, NULL, NULL, NULL, NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t40s6k6g35pj3fu', 'dd4t406mpe7sigga6j', 5, 'web', 'dd4t40onqj7i7t3c9p', 1798196743735876, 1798196747295905, 'finished', 11, 119643032, NULL, 1800000099, NULL, NULL, 'dd4t406s4a38idifoi', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4op0nb8l440f3s', 'dd4t406mpe7sigga6j', 6, 'web', 'dd4t4osj2fair040nm', 1798196747433799, 1798196747490926, 'playing', 9, 47240044, 1800000129, 1800000099, NULL, NULL, 'dd4t4opv33qs1joprb', NULL, NULL, false);
INSERT INTO public.showhand_hands VALUES ('dd4t4oq1045evm8ndn', 'dd4t4oo8n7enb5e0vk', 1, 'chat', 'dd4t4oqcg6jd1rgqfr', 1798196747678743, 1798196748716617, 'playing', 11, 437091198, 1800000129, 1800000099, '', 1, NULL, 'web', '[{"player":"dd4t4os918ipjm7akf","round":1,"held":{"kind":"fold","amount":null,"cut":null}}]', false);


--
-- Data for Name: showhand_heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_heartbeats VALUES ('chat', 1800000099, '[]');
INSERT INTO public.showhand_heartbeats VALUES ('host', 1800000099, '[]');
INSERT INTO public.showhand_heartbeats VALUES ('web', 1800000099, '[]');


--
-- Data for Name: showhand_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_ledger VALUES ('hand:dd4t400hi0br7p79uk:settle:0', 'hand:dd4t400hi0br7p79uk', 'player:dd4t404a4f9tei2t5c', 200, 1800000000, 2020793020);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t400hi0br7p79uk:stake:0', 'player:dd4t404a4f9tei2t5c', 'hand:dd4t400hi0br7p79uk', 100, 1800000000, 2000668904);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t400hi0br7p79uk:stake:1', 'player:dd4t406jnrv8qfa2br', 'hand:dd4t400hi0br7p79uk', 100, 1800000000, 346982357);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t405up0acic4qh0:settle:0', 'hand:dd4t405up0acic4qh0', 'player:dd4t404a4f9tei2t5c', 200, 1800000000, 2676623096);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t405up0acic4qh0:stake:0', 'player:dd4t404a4f9tei2t5c', 'hand:dd4t405up0acic4qh0', 100, 1800000000, 4043292464);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t405up0acic4qh0:stake:1', 'player:dd4t406jnrv8qfa2br', 'hand:dd4t405up0acic4qh0', 100, 1800000000, 2473521165);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t4oq1045evm8ndn:stake:0', 'player:dd4t4ot501bd82d314', 'hand:dd4t4oq1045evm8ndn', 100, 1800000099, 3884909455);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t4oq1045evm8ndn:stake:1', 'player:dd4t4os918ipjm7akf', 'hand:dd4t4oq1045evm8ndn', 100, 1800000099, 2798012634);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t4oq1045evm8ndn:stake:2', 'player:dd4t4ov92skvr7kndi', 'hand:dd4t4oq1045evm8ndn', 100, 1800000099, 3035323146);
INSERT INTO public.showhand_ledger VALUES ('prize:dd4t406s4a38idifoi:dd4t403s56cotlsfri', 'house', 'player:dd4t403s56cotlsfri', 300, 1800000099, 865787135);
INSERT INTO public.showhand_ledger VALUES ('prize:dd4t406s4a38idifoi:dd4t404a4f9tei2t5c', 'house', 'player:dd4t404a4f9tei2t5c', 100, 1800000099, 2559513705);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t402arubo1j646t', 'house', 'player:dd4t402arubo1j646t', 1000, 1800000000, 234525938);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t403s56cotlsfri', 'house', 'player:dd4t403s56cotlsfri', 1000, 1800000000, 4053282172);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t404a4f9tei2t5c', 'house', 'player:dd4t404a4f9tei2t5c', 1000, 1800000000, 1088012116);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t405i6bvjegp51n', 'house', 'player:dd4t405i6bvjegp51n', 1000, 1800000000, 2913742468);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t406jnrv8qfa2br', 'house', 'player:dd4t406jnrv8qfa2br', 1000, 1800000000, 2645962857);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t4os918ipjm7akf', 'house', 'player:dd4t4os918ipjm7akf', 1000, 1800000099, 1506397337);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t4ot501bd82d314', 'house', 'player:dd4t4ot501bd82d314', 1000, 1800000099, 1212679096);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t4ov92skvr7kndi', 'house', 'player:dd4t4ov92skvr7kndi', 1000, 1800000099, 4177454663);


--
-- Data for Name: showhand_notes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_notes VALUES ('chat/Ann', 'dd4t4oo8n7enb5e0vk', '1');
INSERT INTO public.showhand_notes VALUES ('chat/Bob', 'dd4t4oo8n7enb5e0vk', '1');
INSERT INTO public.showhand_notes VALUES ('chat/Cat', 'dd4t4oo8n7enb5e0vk', '1');
INSERT INTO public.showhand_notes VALUES ('dd4t4oo8n7enb5e0vk', 'clock', '[0.0,1800000099]');
INSERT INTO public.showhand_notes VALUES ('dd4t4oo8n7enb5e0vk', 'shown:dd4t4oqcg6jd1rgqfr', '[1,11,"dd4t4oq1045evm8ndn"]');


--
-- Data for Name: showhand_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_players VALUES ('dd4t402arubo1j646t', 'dd4t406mpe7sigga6j', 'e', 'E', 1000, 0, 'dd4t4op0nb8l440f3s', false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, 'dd4t4opv33qs1joprb');
INSERT INTO public.showhand_players VALUES ('dd4t403s56cotlsfri', 'dd4t406mpe7sigga6j', 'c', 'C', 1300, 0, 'dd4t4op0nb8l440f3s', false, 'dd4t40s6k6g35pj3fu', NULL, NULL, 0, 0, 0, false, false, NULL, 'dd4t4opv33qs1joprb');
INSERT INTO public.showhand_players VALUES ('dd4t404a4f9tei2t5c', 'dd4t406mpe7sigga6j', 'a', 'A', 1300, 0, NULL, false, 'dd4t40s6k6g35pj3fu', NULL, NULL, 2, 2, 200, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd4t405i6bvjegp51n', 'dd4t406mpe7sigga6j', 'd', 'D', 1000, 0, NULL, false, 'dd4t404lkv1548oc4d', NULL, NULL, 0, 0, 0, true, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd4t406jnrv8qfa2br', 'dd4t406mpe7sigga6j', 'b', 'B', 800, 0, 'dd4t400av4t2d2e9gq', false, 'dd4t405up0acic4qh0', NULL, NULL, 2, 0, -200, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd4t4os918ipjm7akf', 'dd4t4oo8n7enb5e0vk', 'Cat', 'Cat', 900, 100, 'dd4t4oq1045evm8ndn', false, NULL, NULL, NULL, 0, 0, 0, false, false, 'web', NULL);
INSERT INTO public.showhand_players VALUES ('dd4t4ot501bd82d314', 'dd4t4oo8n7enb5e0vk', 'Ann', 'Ann', 900, 100, 'dd4t4oq1045evm8ndn', false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, NULL);
INSERT INTO public.showhand_players VALUES ('dd4t4ov92skvr7kndi', 'dd4t4oo8n7enb5e0vk', 'Bob', 'Bob', 900, 100, 'dd4t4oq1045evm8ndn', false, NULL, NULL, NULL, 0, 0, 0, false, false, NULL, NULL);


--
-- Data for Name: showhand_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_receipts VALUES ('rlast-ba6457333ce1e6d7a6c1', 'ee65bdef4a17fa30', '{"table":"dd4t4osj2fair040nm","hand":"dd4t4op0nb8l440f3s","version":9}', 1800000099);
INSERT INTO public.showhand_receipts VALUES ('r12beb708f92ce-1087de2908f9669787b3', '224b14505874d711', '{}', 1800000099);
INSERT INTO public.showhand_receipts VALUES ('rb107d9ea6800b-f77557d92c1356919d13', '2919da098ffb18f3', '{}', 1800000099);
INSERT INTO public.showhand_receipts VALUES ('r328ceeaff7b8c-23bd8f99361c1e0ad235', '0224d0fef20627cd', '{}', 1800000099);
INSERT INTO public.showhand_receipts VALUES ('r78f511cb748c8-cca6147cfb2a15df5551', '1821f1ec714763b4', '{}', 1800000099);


--
-- Data for Name: showhand_results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_results VALUES ('dd4t404a4f9tei2t5c', 1, 'dd4t400hi0br7p79uk', 1800000000, 100, false);
INSERT INTO public.showhand_results VALUES ('dd4t404a4f9tei2t5c', 2, 'dd4t405up0acic4qh0', 1800000000, 100, false);
INSERT INTO public.showhand_results VALUES ('dd4t406jnrv8qfa2br', 1, 'dd4t400hi0br7p79uk', 1800000000, -100, false);
INSERT INTO public.showhand_results VALUES ('dd4t406jnrv8qfa2br', 2, 'dd4t405up0acic4qh0', 1800000000, -100, false);


--
-- Data for Name: showhand_rivals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_rivals VALUES ('dd4t404a4f9tei2t5c', 'dd4t406jnrv8qfa2br', 200);
INSERT INTO public.showhand_rivals VALUES ('dd4t406jnrv8qfa2br', 'dd4t404a4f9tei2t5c', -200);


--
-- Data for Name: showhand_seasons; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_seasons VALUES ('dd4t406mpe7sigga6j', 1, 1800000000, '[["dd4t404a4f9tei2t5c","A",100,1,1],["dd4t406jnrv8qfa2br","B",-100,1,0]]');


--
-- Data for Name: showhand_settlements; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_settlements VALUES ('dd4t400hi0br7p79uk', 1798196741905091, 1, 1798196741905091);
INSERT INTO public.showhand_settlements VALUES ('dd4t405up0acic4qh0', 1798196743385481, 2, 1798196743385481);


--
-- Data for Name: showhand_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tokens VALUES ('2a05699e0e9e41ce9b7d1216b8b3e524aeef6d925df2c630b07dd9a3e04422fa', 'dd4t406mpe7sigga6j', 'dd4t404a4f9tei2t5c', NULL, 1800000099);
INSERT INTO public.showhand_tokens VALUES ('49234f1d01cd5ee629cf526dd5ef95c3615f8e73cb910de7b038794a99cd300e', 'dd4t4oo8n7enb5e0vk', 'dd4t4os918ipjm7akf', NULL, 1800000099);


--
-- Data for Name: showhand_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_totals VALUES ('dd4t404a4f9tei2t5c:all', 'dd4t406mpe7sigga6j:all', 200, '[2,2,200,0,1,2,2,200,79691777,["9c","Jd","Qd","Kd","Td"],2,2,200]');
INSERT INTO public.showhand_totals VALUES ('dd4t404a4f9tei2t5c:d20833', 'dd4t406mpe7sigga6j:d20833', 200, '[2,2,200,0,1,2,2,200,79691777,["9c","Jd","Qd","Kd","Td"],2,2,200]');
INSERT INTO public.showhand_totals VALUES ('dd4t404a4f9tei2t5c:s1', 'dd4t406mpe7sigga6j:s1', 100, '[1,1,100,0,1,1,1,200,79691777,["9c","Jd","Qd","Kd","Td"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t404a4f9tei2t5c:s2', 'dd4t406mpe7sigga6j:s2', 100, '[1,1,100,0,0,1,1,200,25165828,["9d","9s","As","Kc","Ts"],1,1,100]');
INSERT INTO public.showhand_totals VALUES ('dd4t404a4f9tei2t5c:w2976', 'dd4t406mpe7sigga6j:w2976', 200, '[2,2,200,0,1,2,2,200,79691777,["9c","Jd","Qd","Kd","Td"],2,2,200]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:all', 'dd4t406mpe7sigga6j:all', -200, '[2,0,-200,0,1,2,0,0,26214404,["Ts","9d","8h","Qs","Th"],2,0,-200]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:d20833', 'dd4t406mpe7sigga6j:d20833', -200, '[2,0,-200,0,1,2,0,0,26214404,["Ts","9d","8h","Qs","Th"],2,0,-200]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:s1', 'dd4t406mpe7sigga6j:s1', -100, '[1,0,-100,0,0,1,0,0,26214404,["Ts","9d","8h","Qs","Th"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:s2', 'dd4t406mpe7sigga6j:s2', -100, '[1,0,-100,0,1,1,0,0,25165827,["8h","Ac","9h","Qc","9c"],1,0,-100]');
INSERT INTO public.showhand_totals VALUES ('dd4t406jnrv8qfa2br:w2976', 'dd4t406mpe7sigga6j:w2976', -200, '[2,0,-200,0,1,2,0,0,26214404,["Ts","9d","8h","Qs","Th"],2,0,-200]');


--
-- Data for Name: showhand_tournament_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tournament_events VALUES ('dd4t401d9vaj5j9mg8', 1, 1, 3217873239, '{"type":"opened","at":1800000000.0,"id":"dd4t401d9vaj5j9mg8","club":"dd4t406mpe7sigga6j","number":1,"room":"classic","rules":{"min_chips":3},"chips":1000,"prizes":[],"level_seconds":300.0,"starts_at":null,"place":null,"tables":40}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t401d9vaj5j9mg8', 2, 1, 1324234355, '{"type":"cancelled","at":1800000000.0,"reason":"admin"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 1, 1, 419014095, '{"type":"opened","at":1800000000.0,"id":"dd4t406s4a38idifoi","club":"dd4t406mpe7sigga6j","number":2,"room":"classic","rules":{"min_chips":3},"chips":20,"prizes":[300,100],"level_seconds":30.0,"starts_at":null,"place":null,"tables":40}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 2, 1, 2694143199, '{"type":"entered","at":1800000000.0,"player":"dd4t404a4f9tei2t5c","name":"A","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 3, 1, 2117475457, '{"type":"entered","at":1800000000.0,"player":"dd4t403s56cotlsfri","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 4, 1, 2773892434, '{"type":"entered","at":1800000000.0,"player":"dd4t405i6bvjegp51n","name":"D","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 5, 1, 1501121717, '{"type":"entered","at":1800000000.0,"player":"dd4t402arubo1j646t","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 6, 1, 4106123414, '{"type":"withdrew","at":1800000000.0,"player":"dd4t402arubo1j646t"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 7, 1, 621586707, '{"type":"started","at":1800000000.0,"busy":["dd4t404a4f9tei2t5c"],"level_ends":1800000030.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 8, 1, 3263734867, '{"type":"seated","at":1800000000.0,"table":"dd4t4004vlbgbdtptg","players":["dd4t405i6bvjegp51n","dd4t403s56cotlsfri"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 9, 1, 3240470133, '{"type":"arrived","at":1800000000.0,"player":"dd4t404a4f9tei2t5c"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 10, 1, 2472107330, '{"type":"went_silent","at":1800000000.0,"player":"dd4t403s56cotlsfri"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 11, 1, 232089929, '{"type":"came_back","at":1800000000.0,"player":"dd4t403s56cotlsfri"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 12, 1, 1585352789, '{"type":"retired","at":1800000000.0,"player":"dd4t405i6bvjegp51n"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 13, 1, 3834177809, '{"type":"hand_ended","at":1800000000.0,"table":"dd4t4004vlbgbdtptg","net":{"dd4t403s56cotlsfri":-2,"dd4t405i6bvjegp51n":2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 14, 1, 3181739377, '{"type":"placed","at":1800000000.0,"places":{"dd4t405i6bvjegp51n":3}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 15, 1, 3121476427, '{"type":"seated","at":1800000003.0,"table":"dd4t40onqj7i7t3c9p","players":["dd4t404a4f9tei2t5c","dd4t403s56cotlsfri"]}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 16, 1, 1729516887, '{"type":"level_set","at":1800000030.0,"level":2,"ends":1800000060.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 17, 1, 1791352673, '{"type":"level_set","at":1800000060.0,"level":3,"ends":1800000090.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 18, 1, 2464549094, '{"type":"level_set","at":1800000090.0,"level":4,"ends":1800000120.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 19, 1, 3435617220, '{"type":"went_silent","at":1800000099.0,"player":"dd4t404a4f9tei2t5c"}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 20, 1, 3423819908, '{"type":"hand_ended","at":1800000099.0,"table":"dd4t40onqj7i7t3c9p","net":{"dd4t404a4f9tei2t5c":-2,"dd4t403s56cotlsfri":2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 21, 1, 1894428780, '{"type":"placed","at":1800000099.0,"places":{"dd4t403s56cotlsfri":1,"dd4t404a4f9tei2t5c":2}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t406s4a38idifoi', 22, 1, 2564518608, '{"type":"finished","at":1800000099.0,"prizes":{"dd4t404a4f9tei2t5c":100,"dd4t403s56cotlsfri":300}}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t4opv33qs1joprb', 1, 1, 1692966294, '{"type":"opened","at":1800000099.0,"id":"dd4t4opv33qs1joprb","club":"dd4t406mpe7sigga6j","number":3,"room":"quick","rules":{"min_chips":3,"swap_cards":[],"extra_rounds":false},"chips":1000,"prizes":[50],"level_seconds":300.0,"starts_at":null,"place":null,"tables":40}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t4opv33qs1joprb', 2, 1, 1967221517, '{"type":"entered","at":1800000099.0,"player":"dd4t403s56cotlsfri","name":"C","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t4opv33qs1joprb', 3, 1, 1483943155, '{"type":"entered","at":1800000099.0,"player":"dd4t402arubo1j646t","name":"E","bot":null}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t4opv33qs1joprb', 4, 1, 3382228658, '{"type":"started","at":1800000099.0,"busy":[],"level_ends":1800000399.0}');
INSERT INTO public.showhand_tournament_events VALUES ('dd4t4opv33qs1joprb', 5, 1, 1736722189, '{"type":"seated","at":1800000099.0,"table":"dd4t4osj2fair040nm","players":["dd4t402arubo1j646t","dd4t403s56cotlsfri"]}');


--
-- Data for Name: showhand_tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_tournaments VALUES ('dd4t401d9vaj5j9mg8', 'dd4t406mpe7sigga6j', 1, 'web', 2, 1324234355, NULL, 1800000000, NULL, false);
INSERT INTO public.showhand_tournaments VALUES ('dd4t406s4a38idifoi', 'dd4t406mpe7sigga6j', 2, 'web', 22, 2564518608, NULL, 1800000099, NULL, false);
INSERT INTO public.showhand_tournaments VALUES ('dd4t4opv33qs1joprb', 'dd4t406mpe7sigga6j', 3, 'web', 5, 1736722189, 1800000399, 1800000099, NULL, false);


--
-- Data for Name: showhand_tries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: showhand_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_version VALUES ('0002');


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
-- Name: showhand_events showhand_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_events
    ADD CONSTRAINT showhand_events_pkey PRIMARY KEY (hand, version);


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
-- Name: showhand_notes showhand_notes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_notes
    ADD CONSTRAINT showhand_notes_pkey PRIMARY KEY (scope, key);


--
-- Name: showhand_players showhand_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_players
    ADD CONSTRAINT showhand_players_pkey PRIMARY KEY (id);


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
-- Name: showhand_settlements showhand_settlements_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_settlements
    ADD CONSTRAINT showhand_settlements_pkey PRIMARY KEY (id);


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
-- Name: showhand_receipts_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_receipts_by_age ON public.showhand_receipts USING btree (at);


--
-- Name: showhand_settlements_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_settlements_in_order ON public.showhand_settlements USING btree (cursor, ended);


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

\unrestrict Es7vcxOWonMU7T3wyoPGrghmWxToMGwidyqqUDXdfWNZ1aU6z4RPfYwz77mucW5

