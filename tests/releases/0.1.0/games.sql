--
-- PostgreSQL database dump
--

\restrict R6hPrfT0MS2B27FYdQjgK2U8TVDPnynhl5vESYcVn7QA9MtwGowXlipSrNHqfja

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
-- Name: showhand_clubs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_clubs (
    id text NOT NULL,
    key text NOT NULL,
    frontend text NOT NULL,
    overrides text NOT NULL,
    hands bigint NOT NULL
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
    due double precision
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
    net bigint NOT NULL
);


--
-- Name: showhand_turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_turns (
    id integer NOT NULL,
    turn bigint NOT NULL
);


--
-- Name: showhand_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showhand_version (
    version_num character varying(32) NOT NULL
);


--
-- Data for Name: showhand_clubs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_clubs VALUES ('dcmvonuu0haqqq9pgv', 'terminal', 'terminal', '{"rooms":{"classic":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[3,4],"extra_rounds":true,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":false,"turn_seconds":30.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":0.0}}}', 1);
INSERT INTO public.showhand_clubs VALUES ('dcmvoo267u63l3arj7', 'console:1', 'console', '{}', 1);
INSERT INTO public.showhand_clubs VALUES ('dcmvookij535f56uh2', 'web', 'web', '{"rooms":{"quick":{"ante":3}}}', 3);


--
-- Data for Name: showhand_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 1, 1, 3142794419, '{"type":"opened","at":1798175839.059,"hand":"dcmvonsgt0bnd1vs4h","number":1,"venue":{"club":"dcmvonuu0haqqq9pgv","frontend":"terminal","room":"classic","table":"dcmvonsuqpe0cva2bj","place":null,"public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[3,4],"extra_rounds":true,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":false,"turn_seconds":30.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":0.0},"seal":{"deck":["Qs","8d","Ts","Kh","Js","Ah","Jc","Jh","9d","8h","Ks","9h","As","Tc","Qh","Th","8s","Qc","Td","8c","Qd","Ac","Jd","Ad","9s","Kd","Kc","9c"],"secret":"4c8099f08fa0b6ee335ea8cfaee89aac3be04e5b72bedcb1ab72993c06305930","root":"a973904fb51915fa969b8766ccf723a91bc1228e41ce5e522c807c76d8ecd70a"},"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 2, 1, 1830016048, '{"type":"sat","at":1798175839.059,"entrant":{"player":"dcmvono3dge5hoto16","name":"Player","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 3, 1, 2428932441, '{"type":"sat","at":1798175839.064,"entrant":{"player":"bot-1","name":"Bot 1","bot":"caller","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 4, 1, 2256861083, '{"type":"sat","at":1798175839.065,"entrant":{"player":"bot-2","name":"Bot 2","bot":"caller","chips":100}}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 5, 1, 177035821, '{"type":"readied","at":1798175839.066,"player":"dcmvono3dge5hoto16","cut":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 6, 1, 4048091158, '{"type":"started","at":1798175839.066,"entrants":[{"player":"dcmvono3dge5hoto16","name":"Player","bot":null,"chips":1000},{"player":"bot-2","name":"Bot 2","bot":"caller","chips":100},{"player":"bot-1","name":"Bot 1","bot":"caller","chips":100}],"cap":100,"ante":2,"deck":["Qc","Tc","8d","Ad","Jh","Kd","8c","Ks","9d","Ac","Js","Qs","Jc","Qh","9h"],"holes":["Qc","Tc","8d"]}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 7, 1, 2053023538, '{"type":"dealt","at":1798175839.066,"up":["Ad","Jh","Kd"]}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 8, 1, 404939740, '{"type":"round_opened","at":1798175839.066,"round":1,"waiting":[0,1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 9, 1, 4272831200, '{"type":"acted","at":1798175839.077,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1,2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 10, 1, 4181835990, '{"type":"acted","at":1798175839.083,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 11, 1, 1391347360, '{"type":"acted","at":1798175839.086,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 12, 1, 1468328420, '{"type":"drew","at":1798175839.086,"drawn":["8c","Ks","9d"],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 13, 1, 1152942130, '{"type":"chose","at":1798175839.088,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dcmvonsgt0bnd1vs4h', 14, 1, 2554184944, '{"type":"chose","at":1798175839.09,"seat":2,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 1, 1, 2226365416, '{"type":"opened","at":1798175840.521,"hand":"dcmvoo1qujg3ves2h6","number":1,"venue":{"club":"dcmvoo267u63l3arj7","frontend":"console","room":"classic","table":"p4vm2ckoufd95rpjl8","place":"","public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[3,4],"extra_rounds":true,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":false,"turn_seconds":30.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":0.0},"seal":{"deck":["Td","Kh","Jh","Ad","Th","Ah","8s","9h","8c","Kd","Js","9d","Tc","Qd","As","Ts","9c","8d","Qc","Kc","8h","Jc","Qs","Ac","Qh","9s","Ks","Jd"],"secret":"011eab1bee39f24c69112d07ed6312bb84164b5904ae80e2e91316e63de07aa9","root":"050cd48808a8914c39f3fe1709f96ca9a4f0b7d8974b0779bc99c7febbd555e1"},"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 2, 1, 119994490, '{"type":"sat","at":1798175840.521,"entrant":{"player":"dcmvoo5sjhfo2bagoh","name":"Ann","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 3, 1, 345923975, '{"type":"sat","at":1798175840.551,"entrant":{"player":"dcmvoo31pu65gh9vfa","name":"Bob","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 4, 1, 3623792857, '{"type":"readied","at":1798175840.557,"player":"dcmvoo31pu65gh9vfa","cut":"639756d0730942ab8e17099d3a7f5c88@1798175841"}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 5, 1, 1509714362, '{"type":"readied","at":1798175840.585,"player":"dcmvoo5sjhfo2bagoh","cut":"ed1f80f6a99f4524b1425bc9409c125f@1798175841"}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 6, 1, 3708977380, '{"type":"started","at":1798175840.585,"entrants":[{"player":"dcmvoo5sjhfo2bagoh","name":"Ann","bot":null,"chips":1000},{"player":"dcmvoo31pu65gh9vfa","name":"Bob","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["8d","Th","9h","9c","9d","Kd","9s","Qd","Ad","Ah"],"holes":["8d","Th"]}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 7, 1, 1610411532, '{"type":"dealt","at":1798175840.585,"up":["9h","9c"]}');
INSERT INTO public.showhand_events VALUES ('dcmvoo1qujg3ves2h6', 8, 1, 386577303, '{"type":"round_opened","at":1798175840.585,"round":1,"waiting":[0,1],"deadline":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 1, 1, 1098636878, '{"type":"opened","at":1798175843,"hand":"dcmvoopu0dri2iud0d","number":1,"venue":{"club":"dcmvookij535f56uh2","frontend":"web","room":"classic","table":"dcmvoop29utbdsa4ni","place":null,"public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[3,4],"extra_rounds":true,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":true,"turn_seconds":45.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":1.0},"seal":{"deck":["Kh","8c","Js","9d","Td","As","9c","8d","Ad","Qd","Tc","Kc","Jd","8s","Th","Qs","Qc","8h","Ts","Kd","Ah","Ks","Ac","9s","Jh","Jc","9h","Qh"],"secret":"340195be9c1f09318a8d04a931aff7014c5c552d32c48315f369b79e610fe8dd","root":"a262be0a0eeab9bf76c0d48169e56b3c92748668c5ceb47113b02f0cf95ba0c7"},"deadline":1798176443.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 2, 1, 462983932, '{"type":"sat","at":1798175843,"entrant":{"player":"dcmvoojqnt8sh4dmuq","name":"阿强","bot":null,"chips":2100}}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 3, 1, 3943746570, '{"type":"sat","at":1798175843,"entrant":{"player":"dcmvoor7sbstlnvl67","name":"B","bot":null,"chips":1950}}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 4, 1, 164951558, '{"type":"sat","at":1798175843,"entrant":{"player":"dcmvoooe8qgc0175mc","name":"C","bot":null,"chips":2000}}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 5, 1, 3205129603, '{"type":"readied","at":1798175843,"player":"dcmvoojqnt8sh4dmuq","cut":"切一刀"}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 6, 1, 1360339684, '{"type":"readied","at":1798175843,"player":"dcmvoor7sbstlnvl67","cut":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 7, 1, 3837751476, '{"type":"clock_set","at":1798175843,"deadline":1798175903.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 8, 1, 2430990346, '{"type":"readied","at":1798175843,"player":"dcmvoooe8qgc0175mc","cut":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 9, 1, 320582558, '{"type":"started","at":1798175843,"entrants":[{"player":"dcmvoor7sbstlnvl67","name":"B","bot":null,"chips":1950},{"player":"dcmvoojqnt8sh4dmuq","name":"阿强","bot":null,"chips":2100},{"player":"dcmvoooe8qgc0175mc","name":"C","bot":null,"chips":2000}],"cap":100,"ante":2,"deck":["8c","9d","Jh","8h","9h","Qh","As","Ad","8d","Jd","Ah","Kh","Ts","Ks","9c"],"holes":["8c","9d","Jh"]}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 10, 1, 3845003154, '{"type":"dealt","at":1798175843,"up":["8h","9h","Qh"]}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 11, 1, 4115946963, '{"type":"round_opened","at":1798175843,"round":1,"waiting":[2,0,1],"deadline":1798175888.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 12, 1, 4214593025, '{"type":"queued","at":1798175843,"entrant":{"player":"dcmvooqna8tf2h7k4o","name":"D","bot":null,"chips":2000}}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 13, 1, 3653877631, '{"type":"went_away","at":1798175888,"seats":[2],"deadline":1798175948.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 14, 1, 581941599, '{"type":"resumed","at":1798175899,"deadline":1798175959.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 15, 1, 1252977492, '{"type":"acted","at":1798175899,"seat":2,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0,1],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 16, 1, 763714093, '{"type":"acted","at":1798175899,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 17, 1, 2955079410, '{"type":"acted","at":1798175899,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 18, 1, 719506990, '{"type":"drew","at":1798175899,"drawn":["As","Ad","8d"],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 19, 1, 3290591380, '{"type":"chose","at":1798175899,"seat":0,"choice":"swap","forced":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 20, 1, 1816790107, '{"type":"chose","at":1798175899,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 21, 1, 1190484841, '{"type":"chose","at":1798175899,"seat":2,"choice":"swap","forced":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 22, 1, 128941721, '{"type":"turned","at":1798175899,"up":["8c","Ad","Jh"],"holes":["As","9d","8d"]}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 23, 1, 1240570708, '{"type":"round_opened","at":1798175899,"round":2,"waiting":[0,1,2],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 24, 1, 995386301, '{"type":"walked_out","at":1798175899,"player":"dcmvoooe8qgc0175mc"}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 25, 1, 3241584607, '{"type":"acted","at":1798175899,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1,2],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 26, 1, 833489378, '{"type":"acted","at":1798175899,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[2],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 27, 1, 2621546755, '{"type":"acted","at":1798175899,"seat":2,"move":"fold","paid":0,"raised":0,"forced":"left","waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 28, 1, 1008805711, '{"type":"drew","at":1798175899,"drawn":["Jd","Ah",null],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 29, 1, 2439221123, '{"type":"chose","at":1798175899,"seat":0,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 30, 1, 3388570612, '{"type":"chose","at":1798175899,"seat":1,"choice":"keep","forced":null}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 31, 1, 2431114679, '{"type":"turned","at":1798175899,"up":["Jd","Ah",null],"holes":["As","9d","8d"]}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 32, 1, 4168954194, '{"type":"round_opened","at":1798175899,"round":3,"waiting":[1,0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 33, 1, 116320795, '{"type":"acted","at":1798175899,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 34, 1, 2020351011, '{"type":"acted","at":1798175899,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 35, 1, 3473059111, '{"type":"dealt","at":1798175899,"up":["Ts","Ks",null]}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 36, 1, 895746620, '{"type":"round_opened","at":1798175899,"round":4,"waiting":[1,0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 37, 1, 351231498, '{"type":"acted","at":1798175899,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 38, 1, 35964564, '{"type":"acted","at":1798175899,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 39, 1, 4068134555, '{"type":"round_opened","at":1798175899,"round":5,"waiting":[1,0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 40, 1, 1780624601, '{"type":"acted","at":1798175899,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 41, 1, 1244622979, '{"type":"acted","at":1798175899,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 42, 1, 428939484, '{"type":"round_opened","at":1798175899,"round":6,"waiting":[1,0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 43, 1, 1484936705, '{"type":"acted","at":1798175899,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 44, 1, 4164703219, '{"type":"acted","at":1798175899,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 45, 1, 3428025917, '{"type":"round_opened","at":1798175899,"round":7,"waiting":[1,0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 46, 1, 2781351683, '{"type":"acted","at":1798175899,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 47, 1, 1529547644, '{"type":"acted","at":1798175899,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 48, 1, 2826668307, '{"type":"round_opened","at":1798175899,"round":8,"waiting":[1,0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 49, 1, 179433029, '{"type":"acted","at":1798175899,"seat":1,"move":"raise","paid":20,"raised":20,"forced":null,"waiting":[0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 50, 1, 3664812738, '{"type":"acted","at":1798175899,"seat":0,"move":"call","paid":20,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 51, 1, 1179691484, '{"type":"round_opened","at":1798175899,"round":9,"waiting":[1,0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 52, 1, 1979703852, '{"type":"acted","at":1798175899,"seat":1,"move":"allin","paid":18,"raised":18,"forced":null,"waiting":[0],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 53, 1, 2718550806, '{"type":"acted","at":1798175899,"seat":0,"move":"call","paid":18,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvoopu0dri2iud0d', 54, 1, 1700445374, '{"type":"finished","at":1798175899,"shown":["As","9d",null],"result":{"winner":1,"pot":202,"net":[-100,102,-2],"categories":["pair","two_pair",null],"verdict":{"runner_up":0,"by":"category","better":"two_pair","worse":"pair"}}}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 1, 1, 3703160353, '{"type":"opened","at":1798175899,"hand":"dcmvp6smfiskugm58q","number":2,"venue":{"club":"dcmvookij535f56uh2","frontend":"web","room":"classic","table":"dcmvoop29utbdsa4ni","place":null,"public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[3,4],"extra_rounds":true,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":true,"turn_seconds":45.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":1.0},"seal":{"deck":["As","Jc","9c","Th","Qc","8s","9s","Qs","Ac","Tc","9d","Jd","Js","Qh","Ad","8c","Kh","Jh","Kd","Ks","Qd","Td","Ts","Kc","8d","Ah","9h","8h"],"secret":"9b2f511d937e838b9d9f927bb8ce162784603166e1e20d524c5ca550803cbb11","root":"ff49236d1d5768c43d5d2462dc31f10450f44bdf363b8d817febb3151db98e23"},"deadline":1798176499.0}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 2, 1, 2008818475, '{"type":"sat","at":1798175899,"entrant":{"player":"dcmvoor7sbstlnvl67","name":"B","bot":null,"chips":1850}}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 3, 1, 1980957577, '{"type":"sat","at":1798175899,"entrant":{"player":"dcmvoojqnt8sh4dmuq","name":"阿强","bot":null,"chips":2202}}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 4, 1, 385854182, '{"type":"sat","at":1798175899,"entrant":{"player":"dcmvooqna8tf2h7k4o","name":"D","bot":null,"chips":2000}}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 5, 1, 2974515487, '{"type":"left","at":1798175899,"player":"dcmvooqna8tf2h7k4o","name":"D","reason":"left"}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 6, 1, 3931176753, '{"type":"readied","at":1798175899,"player":"dcmvoor7sbstlnvl67","cut":null}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 7, 1, 2825039990, '{"type":"readied","at":1798175899,"player":"dcmvoojqnt8sh4dmuq","cut":null}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 8, 1, 744762478, '{"type":"started","at":1798175899,"entrants":[{"player":"dcmvoor7sbstlnvl67","name":"B","bot":null,"chips":1850},{"player":"dcmvoojqnt8sh4dmuq","name":"阿强","bot":null,"chips":2202}],"cap":100,"ante":2,"deck":["9c","Jc","Tc","8s","8d","Kc","Ts","Th","8c","Qc"],"holes":["9c","Jc"]}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 9, 1, 2029310218, '{"type":"dealt","at":1798175899,"up":["Tc","8s"]}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 10, 1, 3690799296, '{"type":"round_opened","at":1798175899,"round":1,"waiting":[0,1],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvp6smfiskugm58q', 11, 1, 339130275, '{"type":"voided","at":1798175899,"reason":"admin"}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 1, 1, 2162643231, '{"type":"opened","at":1798175899,"hand":"dcmvp6u1euo0s9cvak","number":3,"venue":{"club":"dcmvookij535f56uh2","frontend":"web","room":"classic","table":"dcmvoop29utbdsa4ni","place":null,"public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[3,4],"extra_rounds":true,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":true,"turn_seconds":45.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":1.0},"seal":{"deck":["Kd","Ac","Qd","Ks","Kc","Jd","9c","8c","9s","Jc","8d","Js","Td","Jh","Ad","8s","Th","Ts","9h","Ah","9d","Kh","Tc","Qs","Qc","As","Qh","8h"],"secret":"f41c572e64554371ad20350a69b38eb09805dc333985cf289604d0973ef845f0","root":"68050d57b3d95eefff277264c1c2a245e540fd47660e29e0179be80f0ab7bd80"},"deadline":1798176499.0}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 2, 1, 3685857644, '{"type":"sat","at":1798175899,"entrant":{"player":"dcmvoor7sbstlnvl67","name":"B","bot":null,"chips":1850}}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 3, 1, 3424222639, '{"type":"sat","at":1798175899,"entrant":{"player":"dcmvoojqnt8sh4dmuq","name":"阿强","bot":null,"chips":2202}}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 4, 1, 3088860689, '{"type":"readied","at":1798175899,"player":"dcmvoor7sbstlnvl67","cut":null}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 5, 1, 3636790842, '{"type":"readied","at":1798175899,"player":"dcmvoojqnt8sh4dmuq","cut":null}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 6, 1, 3303845351, '{"type":"started","at":1798175899,"entrants":[{"player":"dcmvoor7sbstlnvl67","name":"B","bot":null,"chips":1850},{"player":"dcmvoojqnt8sh4dmuq","name":"阿强","bot":null,"chips":2202}],"cap":100,"ante":2,"deck":["Kc","Kd","Qh","8h","Jc","8d","9d","Jh","Ts","As"],"holes":["Kc","Kd"]}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 7, 1, 2826836837, '{"type":"dealt","at":1798175899,"up":["Qh","8h"]}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 8, 1, 3675592255, '{"type":"round_opened","at":1798175899,"round":1,"waiting":[0,1],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 9, 1, 4046330344, '{"type":"acted","at":1798175899,"seat":0,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[1],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 10, 1, 1493266661, '{"type":"acted","at":1798175899,"seat":1,"move":"check","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 11, 1, 1012015333, '{"type":"drew","at":1798175899,"drawn":["Jc","8d"],"deadline":1798175944.0}');
INSERT INTO public.showhand_events VALUES ('dcmvp6u1euo0s9cvak', 12, 1, 1296085342, '{"type":"chose","at":1798175899,"seat":0,"choice":"swap","forced":null}');


--
-- Data for Name: showhand_hands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_hands VALUES ('dcmvonsgt0bnd1vs4h', 'dcmvonuu0haqqq9pgv', 1, 'terminal', 'dcmvonsuqpe0cva2bj', 5242880, 13631488, 'playing', 14, 2554184944, 1e+18);
INSERT INTO public.showhand_hands VALUES ('dcmvoo1qujg3ves2h6', 'dcmvoo267u63l3arj7', 1, 'console', 'p4vm2ckoufd95rpjl8', 18874368, 28311552, 'playing', 8, 386577303, 1e+18);
INSERT INTO public.showhand_hands VALUES ('dcmvoopu0dri2iud0d', 'dcmvookij535f56uh2', 1, 'web', 'dcmvoop29utbdsa4ni', 44040192, 113246208, 'finished', 54, 1700445374, NULL);
INSERT INTO public.showhand_hands VALUES ('dcmvp6smfiskugm58q', 'dcmvookij535f56uh2', 2, 'web', 'dcmvoop29utbdsa4ni', 113246209, 117440512, 'void', 11, 339130275, NULL);
INSERT INTO public.showhand_hands VALUES ('dcmvp6u1euo0s9cvak', 'dcmvookij535f56uh2', 3, 'web', 'dcmvoop29utbdsa4ni', 117440513, 122683392, 'playing', 12, 1296085342, 1798175944);


--
-- Data for Name: showhand_heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_heartbeats VALUES ('console', 1798175840.285, '[]');
INSERT INTO public.showhand_heartbeats VALUES ('terminal', 1798175839.011, '[]');
INSERT INTO public.showhand_heartbeats VALUES ('web', 1798175899, '[[1798175889,1798175899]]');


--
-- Data for Name: showhand_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_ledger VALUES ('check-in:dcmvoojqnt8sh4dmuq:20812', 'house', 'player:dcmvoojqnt8sh4dmuq', 100, 1798175843, 2527829521);
INSERT INTO public.showhand_ledger VALUES ('grant:dcmvookij535f56uh2:order-1', 'player:dcmvoor7sbstlnvl67', 'house', 50, 1798175843, 1727927804);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvonsgt0bnd1vs4h:stake:0', 'player:dcmvono3dge5hoto16', 'hand:dcmvonsgt0bnd1vs4h', 100, 1798175839, 2086012122);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvonsgt0bnd1vs4h:stake:1', 'house', 'hand:dcmvonsgt0bnd1vs4h', 100, 1798175839, 757876301);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvonsgt0bnd1vs4h:stake:2', 'house', 'hand:dcmvonsgt0bnd1vs4h', 100, 1798175839, 2910251768);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvoo1qujg3ves2h6:stake:0', 'player:dcmvoo5sjhfo2bagoh', 'hand:dcmvoo1qujg3ves2h6', 100, 1798175840, 3888981642);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvoo1qujg3ves2h6:stake:1', 'player:dcmvoo31pu65gh9vfa', 'hand:dcmvoo1qujg3ves2h6', 100, 1798175840, 188500997);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvoopu0dri2iud0d:settle:1', 'hand:dcmvoopu0dri2iud0d', 'player:dcmvoojqnt8sh4dmuq', 202, 1798175899, 3282626867);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvoopu0dri2iud0d:settle:2', 'hand:dcmvoopu0dri2iud0d', 'player:dcmvoooe8qgc0175mc', 98, 1798175899, 432993664);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvoopu0dri2iud0d:stake:0', 'player:dcmvoor7sbstlnvl67', 'hand:dcmvoopu0dri2iud0d', 100, 1798175843, 1256895614);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvoopu0dri2iud0d:stake:1', 'player:dcmvoojqnt8sh4dmuq', 'hand:dcmvoopu0dri2iud0d', 100, 1798175843, 422915655);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvoopu0dri2iud0d:stake:2', 'player:dcmvoooe8qgc0175mc', 'hand:dcmvoopu0dri2iud0d', 100, 1798175843, 3082270101);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvp6smfiskugm58q:settle:0', 'hand:dcmvp6smfiskugm58q', 'player:dcmvoor7sbstlnvl67', 100, 1798175899, 4194811825);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvp6smfiskugm58q:settle:1', 'hand:dcmvp6smfiskugm58q', 'player:dcmvoojqnt8sh4dmuq', 100, 1798175899, 1282035211);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvp6smfiskugm58q:stake:0', 'player:dcmvoor7sbstlnvl67', 'hand:dcmvp6smfiskugm58q', 100, 1798175899, 652830487);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvp6smfiskugm58q:stake:1', 'player:dcmvoojqnt8sh4dmuq', 'hand:dcmvp6smfiskugm58q', 100, 1798175899, 1966538030);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvp6u1euo0s9cvak:stake:0', 'player:dcmvoor7sbstlnvl67', 'hand:dcmvp6u1euo0s9cvak', 100, 1798175899, 726334873);
INSERT INTO public.showhand_ledger VALUES ('hand:dcmvp6u1euo0s9cvak:stake:1', 'player:dcmvoojqnt8sh4dmuq', 'hand:dcmvp6u1euo0s9cvak', 100, 1798175899, 2023057312);
INSERT INTO public.showhand_ledger VALUES ('start:dcmvono3dge5hoto16', 'house', 'player:dcmvono3dge5hoto16', 1000, 1798175839, 777410009);
INSERT INTO public.showhand_ledger VALUES ('start:dcmvoo31pu65gh9vfa', 'house', 'player:dcmvoo31pu65gh9vfa', 1000, 1798175840, 4278603122);
INSERT INTO public.showhand_ledger VALUES ('start:dcmvoo5sjhfo2bagoh', 'house', 'player:dcmvoo5sjhfo2bagoh', 1000, 1798175840, 2933536093);
INSERT INTO public.showhand_ledger VALUES ('start:dcmvoojqnt8sh4dmuq', 'house', 'player:dcmvoojqnt8sh4dmuq', 2000, 1798175842, 1927262042);
INSERT INTO public.showhand_ledger VALUES ('start:dcmvoooe8qgc0175mc', 'house', 'player:dcmvoooe8qgc0175mc', 2000, 1798175843, 2719211087);
INSERT INTO public.showhand_ledger VALUES ('start:dcmvooqna8tf2h7k4o', 'house', 'player:dcmvooqna8tf2h7k4o', 2000, 1798175843, 2518075155);
INSERT INTO public.showhand_ledger VALUES ('start:dcmvoor7sbstlnvl67', 'house', 'player:dcmvoor7sbstlnvl67', 2000, 1798175843, 3028704303);


--
-- Data for Name: showhand_notes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_notes VALUES ('console/ann', 'dcmvoo267u63l3arj7', '1');
INSERT INTO public.showhand_notes VALUES ('console/bob', 'dcmvoo267u63l3arj7', '1');
INSERT INTO public.showhand_notes VALUES ('dcmvoo267u63l3arj7', 'told:', '[1,8,"dcmvoo1qujg3ves2h6"]');
INSERT INTO public.showhand_notes VALUES ('tokens:dcmvoojqnt8sh4dmuq', '72360a2208f10b152b6b6539fe6446cb78c5b6549b33c6cf8812cdf9ab603dd6', '1798175842');


--
-- Data for Name: showhand_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_players VALUES ('dcmvono3dge5hoto16', 'dcmvonuu0haqqq9pgv', 'terminal', 'Player', 900, 100, 'dcmvonsgt0bnd1vs4h', false, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO public.showhand_players VALUES ('dcmvoo31pu65gh9vfa', 'dcmvoo267u63l3arj7', 'bob', 'Bob', 900, 100, 'dcmvoo1qujg3ves2h6', false, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO public.showhand_players VALUES ('dcmvoo5sjhfo2bagoh', 'dcmvoo267u63l3arj7', 'ann', 'Ann', 900, 100, 'dcmvoo1qujg3ves2h6', false, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO public.showhand_players VALUES ('dcmvoojqnt8sh4dmuq', 'dcmvookij535f56uh2', '3t075ET1LmGEpvFaOJu0FIfKrh4iYeMRkQFI-StYGM8', '阿强', 2102, 100, 'dcmvp6u1euo0s9cvak', false, 'dcmvp6smfiskugm58q', NULL, NULL, 1, 1, 102);
INSERT INTO public.showhand_players VALUES ('dcmvoooe8qgc0175mc', 'dcmvookij535f56uh2', 'c', 'C', 1998, 0, NULL, false, 'dcmvoopu0dri2iud0d', NULL, NULL, 1, 0, -2);
INSERT INTO public.showhand_players VALUES ('dcmvooqna8tf2h7k4o', 'dcmvookij535f56uh2', 'd', 'D', 2000, 0, NULL, false, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO public.showhand_players VALUES ('dcmvoor7sbstlnvl67', 'dcmvookij535f56uh2', 'b', 'B', 1750, 100, 'dcmvp6u1euo0s9cvak', false, 'dcmvp6smfiskugm58q', NULL, NULL, 1, 0, -100);


--
-- Data for Name: showhand_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_receipts VALUES ('629d2dfcaed0c7b2776f8612ba0c22dc', '6d4866ed59b94906', '{"table":"p4vm2ckoufd95rpjl8","hand":"dcmvoo1qujg3ves2h6","version":2,"chips":0,"refusal":null}', 1798175840);
INSERT INTO public.showhand_receipts VALUES ('6beec78dcd90e74eb983039db102696b', '6d4866ed59b94906', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1798175840);
INSERT INTO public.showhand_receipts VALUES ('be8ceae05a5fa3358c2c836cecd95dc2', 'f9f0c3106a0d5ac3', '{"table":"p4vm2ckoufd95rpjl8","hand":"dcmvoo1qujg3ves2h6","version":3,"chips":0,"refusal":null}', 1798175840);
INSERT INTO public.showhand_receipts VALUES ('f786e4994666da82ca709ebb4e77318c', '5729f3b1dd7b5437', '{"table":"p4vm2ckoufd95rpjl8","hand":"dcmvoo1qujg3ves2h6","version":4,"chips":0,"refusal":null}', 1798175840);
INSERT INTO public.showhand_receipts VALUES ('a8737cdd98fffa9da795a92b45c0f6ad', '5729f3b1dd7b5437', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1798175840);
INSERT INTO public.showhand_receipts VALUES ('20ef7e410cad425c959b082afd251fd2', 'd3890faf178a86fd', '{"table":"p4vm2ckoufd95rpjl8","hand":"dcmvoo1qujg3ves2h6","version":8,"chips":0,"refusal":null}', 1798175840);
INSERT INTO public.showhand_receipts VALUES ('849d0c5a7ebb84fd3d42172563932371', 'd3890faf178a86fd', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1798175840);
INSERT INTO public.showhand_receipts VALUES ('fcc2d591ca112f2d3b210860d325d486', 'e5fbbebb5532bbd9', '{"table":"dcmvoop29utbdsa4ni","hand":"dcmvp6u1euo0s9cvak","version":12,"chips":0,"refusal":null}', 1798175899);


--
-- Data for Name: showhand_results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_results VALUES ('dcmvoojqnt8sh4dmuq', 1, 'dcmvoopu0dri2iud0d', 1798175899, 102);
INSERT INTO public.showhand_results VALUES ('dcmvoooe8qgc0175mc', 1, 'dcmvoopu0dri2iud0d', 1798175899, -2);
INSERT INTO public.showhand_results VALUES ('dcmvoor7sbstlnvl67', 1, 'dcmvoopu0dri2iud0d', 1798175899, -100);


--
-- Data for Name: showhand_turns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_turns VALUES (1, 117);


--
-- Data for Name: showhand_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_version VALUES ('0001');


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
-- Name: showhand_turns showhand_turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showhand_turns
    ADD CONSTRAINT showhand_turns_pkey PRIMARY KEY (id);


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
-- Name: showhand_hands_by_change; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_by_change ON public.showhand_hands USING btree (change);


--
-- Name: showhand_hands_by_number; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX showhand_hands_by_number ON public.showhand_hands USING btree (club, number);


--
-- Name: showhand_hands_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_by_table ON public.showhand_hands USING btree (table_id, number);


--
-- Name: showhand_hands_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX showhand_hands_due ON public.showhand_hands USING btree (frontend, due) WHERE (due IS NOT NULL);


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
-- PostgreSQL database dump complete
--

\unrestrict R6hPrfT0MS2B27FYdQjgK2U8TVDPnynhl5vESYcVn7QA9MtwGowXlipSrNHqfja

