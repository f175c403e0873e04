--
-- PostgreSQL database dump
--

\restrict NOFuXTlK3lbgvr0PfumAtlMEv28cFWaoW4SBbXD8amH7vFWort09RTShkXcCZaQ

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

INSERT INTO public.showhand_clubs VALUES ('dd4t406mpe7sigga6j', 'chat:g', 'chat', '{}', 2);
INSERT INTO public.showhand_clubs VALUES ('dd4t4039o97h8n91fh', 'chat:silenced', 'chat', '{}', 1);


--
-- Data for Name: showhand_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 1, 1, 2772731607, '{"type":"opened","at":1800000000.0,"hand":"dd4t406jnrv8qfa2br","number":1,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"chat","room":"quick","table":"jr6ang3r68oq9s3e7j","place":"","public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[],"extra_rounds":false,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":true,"turn_seconds":30.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":1.0},"seal":{"deck":["Qh","Kc","9c","As","Qs","Jh","Kd","Jd","8d","Th","Jc","9h","Qd","Js","Qc","Kh","Ad","9s","Ts","8c","Td","Ac","Ah","8h","8s","9d","Ks","Tc"],"secret":"5be39a1d808bc250f79dbc509dc1691acda1ab1d75fbf5f50cf13d2279589400","root":"929929e38634c9210335152ce52d1d151d671b80035a83c7e0ab8d18f9e8a6e6"},"deadline":1800000600.0}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 2, 1, 1453828416, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t404a4f9tei2t5c","name":"Ann","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 3, 1, 1477469838, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t4047gacbp83747","name":"Bob","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 4, 1, 3698530883, '{"type":"readied","at":1800000000.0,"player":"dd4t4047gacbp83747","cut":"3@1800000000"}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 5, 1, 243526273, '{"type":"readied","at":1800000000.0,"player":"dd4t404a4f9tei2t5c","cut":"4@1800000000"}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 6, 1, 3044364666, '{"type":"started","at":1800000000.0,"entrants":[{"player":"dd4t404a4f9tei2t5c","name":"Ann","bot":null,"chips":1000},{"player":"dd4t4047gacbp83747","name":"Bob","bot":null,"chips":1000}],"cap":100,"ante":2,"deck":["Ts","Ac","Tc","8c","Jh","Kc","Td","9h","9d","Jc"],"holes":["Ts","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 7, 1, 1027200879, '{"type":"dealt","at":1800000000.0,"up":["Tc","8c"]}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 8, 1, 416715385, '{"type":"round_opened","at":1800000000.0,"round":1,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 9, 1, 3057405457, '{"type":"acted","at":1800000000.0,"seat":0,"move":"fold","paid":0,"raised":0,"forced":null,"waiting":[],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t406jnrv8qfa2br', 10, 1, 3394637597, '{"type":"finished","at":1800000000.0,"shown":[null,null],"result":{"winner":1,"pot":4,"net":[-2,2],"categories":[null,null],"verdict":null}}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 1, 1, 1914255395, '{"type":"opened","at":1800000000.0,"hand":"dd4t404j8q7sadnrl0","number":2,"venue":{"club":"dd4t406mpe7sigga6j","frontend":"chat","room":"quick","table":"jr6ang3r68oq9s3e7j","place":"","public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[],"extra_rounds":false,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":true,"turn_seconds":30.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":1.0},"seal":{"deck":["Th","Qd","Jc","Qc","Ts","Kd","9s","Jh","Jd","Qh","Ah","8h","Td","8s","Js","9h","Ac","9c","Kc","Qs","8c","As","8d","Tc","Ad","9d","Ks","Kh"],"secret":"d978e60ce6a0e45ce2d67be317704ae6403120cfd0aecb08fa86916108379686","root":"3c11e636f47abd7b6585f0246510422c148d9462fe67754079e5df0736579e05"},"deadline":1800000600.0}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 2, 1, 3945876683, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t404a4f9tei2t5c","name":"Ann","bot":null,"chips":998}}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 3, 1, 645162256, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t4047gacbp83747","name":"Bob","bot":null,"chips":1002}}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 4, 1, 3080058876, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t404mi9psk3f5oe","name":"Cat","bot":null,"chips":1200}}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 5, 1, 2277804280, '{"type":"readied","at":1800000000.0,"player":"dd4t404mi9psk3f5oe","cut":"8@1800000000"}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 6, 1, 269132411, '{"type":"readied","at":1800000000.0,"player":"dd4t4047gacbp83747","cut":"9@1800000000"}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 7, 1, 1734099771, '{"type":"clock_set","at":1800000000.0,"deadline":1800000060.0}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 8, 1, 2744780257, '{"type":"readied","at":1800000000.0,"player":"dd4t404a4f9tei2t5c","cut":"10@1800000000"}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 9, 1, 809382326, '{"type":"started","at":1800000000.0,"entrants":[{"player":"dd4t4047gacbp83747","name":"Bob","bot":null,"chips":1302},{"player":"dd4t404a4f9tei2t5c","name":"Ann","bot":null,"chips":998},{"player":"dd4t404mi9psk3f5oe","name":"Cat","bot":null,"chips":1200}],"cap":100,"ante":2,"deck":["Kh","Qd","Ac","Th","8s","Ks","Ah","8h","9h","Tc","8c","Qh","9c","9s","Kc"],"holes":["Kh","Qd","Ac"]}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 10, 1, 732948662, '{"type":"dealt","at":1800000000.0,"up":["Th","8s","Ks"]}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 11, 1, 3189405824, '{"type":"round_opened","at":1800000000.0,"round":1,"waiting":[2,0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t404j8q7sadnrl0', 12, 1, 497683089, '{"type":"acted","at":1800000000.0,"seat":2,"move":"raise","paid":3,"raised":3,"forced":null,"waiting":[0,1],"deadline":1800000030.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400sabboe20ucs', 1, 1, 2630489991, '{"type":"opened","at":1800000000.0,"hand":"dd4t400sabboe20ucs","number":1,"venue":{"club":"dd4t4039o97h8n91fh","frontend":"chat","room":"classic","table":"0o7n6bemviferb135h","place":"","public":false},"rules":{"base":1,"ante":2,"cap":100,"min_chips":100,"round_limits":[5,10,20],"final_bet":20,"allin_from_card":4,"swap_cards":[3,4],"extra_rounds":true,"deck_size":28,"kickers":false,"low_straight":false,"suit_order":"shcd","timed":true,"turn_seconds":30.0,"grace_seconds":60.0,"ready_seconds":60.0,"idle_seconds":600.0,"pool_seconds":3.0,"cut_seconds":5.0,"void_after_seconds":300.0,"bot_seconds":1.0},"seal":{"deck":["Qd","Ah","Jc","8h","9c","As","Qh","Ks","Qs","Js","Jh","8s","8d","9h","9s","Td","Jd","9d","Kh","Ad","Th","Tc","Qc","Kd","Kc","8c","Ts","Ac"],"secret":"78dc293f7676140e2591ecf5698efe05b9d7622707d9e0fe4eb8270baab2e009","root":"35369191afc6a3a56a11b1aa2e0f45bf3a66342292fb5cea55d130a0899a6113"},"deadline":1800000600.0}');
INSERT INTO public.showhand_events VALUES ('dd4t400sabboe20ucs', 2, 1, 4279696016, '{"type":"sat","at":1800000000.0,"entrant":{"player":"dd4t405m19cqp8cojl","name":"Ann","bot":null,"chips":1000}}');
INSERT INTO public.showhand_events VALUES ('dd4t400sabboe20ucs', 3, 1, 453926693, '{"type":"voided","at":1800000000.0,"reason":"admin"}');


--
-- Data for Name: showhand_hands; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_hands VALUES ('dd4t406jnrv8qfa2br', 'dd4t406mpe7sigga6j', 1, 'chat', 'jr6ang3r68oq9s3e7j', 9437184, 23068672, 'finished', 10, 3394637597, NULL);
INSERT INTO public.showhand_hands VALUES ('dd4t404j8q7sadnrl0', 'dd4t406mpe7sigga6j', 2, 'chat', 'jr6ang3r68oq9s3e7j', 23068673, 42991616, 'playing', 12, 497683089, 1800000030);
INSERT INTO public.showhand_hands VALUES ('dd4t400sabboe20ucs', 'dd4t4039o97h8n91fh', 1, 'chat', '0o7n6bemviferb135h', 49283072, 54525952, 'void', 3, 453926693, NULL);


--
-- Data for Name: showhand_heartbeats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_heartbeats VALUES ('chat', 1800000000, '[]');
INSERT INTO public.showhand_heartbeats VALUES ('host', 1800000000, '[]');


--
-- Data for Name: showhand_ledger; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_ledger VALUES ('start:dd4t404a4f9tei2t5c', 'house', 'player:dd4t404a4f9tei2t5c', 1000, 1800000000, 1088012116);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t4047gacbp83747', 'house', 'player:dd4t4047gacbp83747', 1000, 1800000000, 3133236956);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t406jnrv8qfa2br:stake:0', 'player:dd4t404a4f9tei2t5c', 'hand:dd4t406jnrv8qfa2br', 100, 1800000000, 3057114173);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t406jnrv8qfa2br:stake:1', 'player:dd4t4047gacbp83747', 'hand:dd4t406jnrv8qfa2br', 100, 1800000000, 3864925967);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t406jnrv8qfa2br:settle:0', 'hand:dd4t406jnrv8qfa2br', 'player:dd4t404a4f9tei2t5c', 98, 1800000000, 4283166975);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t406jnrv8qfa2br:settle:1', 'hand:dd4t406jnrv8qfa2br', 'player:dd4t4047gacbp83747', 102, 1800000000, 2489820833);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t404mi9psk3f5oe', 'house', 'player:dd4t404mi9psk3f5oe', 1000, 1800000000, 3041232774);
INSERT INTO public.showhand_ledger VALUES ('check-in:dd4t404mi9psk3f5oe:20833', 'house', 'player:dd4t404mi9psk3f5oe', 200, 1800000000, 2794679979);
INSERT INTO public.showhand_ledger VALUES ('grant:dd4t406mpe7sigga6j:578649dd5ffbcbd1e521e4054507cfc06c243bab45d90a8fd6b0896c9f8e2989', 'house', 'player:dd4t4047gacbp83747', 300, 1800000000, 2113513715);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t404j8q7sadnrl0:stake:0', 'player:dd4t4047gacbp83747', 'hand:dd4t404j8q7sadnrl0', 100, 1800000000, 1221207034);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t404j8q7sadnrl0:stake:1', 'player:dd4t404a4f9tei2t5c', 'hand:dd4t404j8q7sadnrl0', 100, 1800000000, 413395144);
INSERT INTO public.showhand_ledger VALUES ('hand:dd4t404j8q7sadnrl0:stake:2', 'player:dd4t404mi9psk3f5oe', 'hand:dd4t404j8q7sadnrl0', 100, 1800000000, 3139971504);
INSERT INTO public.showhand_ledger VALUES ('start:dd4t405m19cqp8cojl', 'house', 'player:dd4t405m19cqp8cojl', 1000, 1800000000, 2709339801);


--
-- Data for Name: showhand_notes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_notes VALUES ('dd4t406mpe7sigga6j', 'choices', '{"language":"zh-Hans","off":false,"first_id":null}');
INSERT INTO public.showhand_notes VALUES ('chat/Ann', 'dd4t406mpe7sigga6j', '1');
INSERT INTO public.showhand_notes VALUES ('chat/Bob', 'dd4t406mpe7sigga6j', '1');
INSERT INTO public.showhand_notes VALUES ('dd4t406mpe7sigga6j', 'clock', '[0.0,1800000000]');
INSERT INTO public.showhand_notes VALUES ('chat/Cat', 'dd4t406mpe7sigga6j', '1');
INSERT INTO public.showhand_notes VALUES ('dd4t406mpe7sigga6j', 'told:', '[2,12,"dd4t404j8q7sadnrl0"]');
INSERT INTO public.showhand_notes VALUES ('chat/Ann', 'dd4t4039o97h8n91fh', '2');
INSERT INTO public.showhand_notes VALUES ('dd4t4039o97h8n91fh', 'clock', '[0.0,null]');
INSERT INTO public.showhand_notes VALUES ('dd4t4039o97h8n91fh', 'choices', '{"language":null,"off":true,"first_id":null}');
INSERT INTO public.showhand_notes VALUES ('dd4t4039o97h8n91fh', 'told:', '[1,3,"dd4t400sabboe20ucs"]');


--
-- Data for Name: showhand_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_players VALUES ('dd4t404a4f9tei2t5c', 'dd4t406mpe7sigga6j', 'Ann', 'Ann', 898, 100, 'dd4t404j8q7sadnrl0', false, 'dd4t406jnrv8qfa2br', NULL, NULL, 1, 0, -2);
INSERT INTO public.showhand_players VALUES ('dd4t4047gacbp83747', 'dd4t406mpe7sigga6j', 'Bob', 'Bob', 1202, 100, 'dd4t404j8q7sadnrl0', false, 'dd4t406jnrv8qfa2br', NULL, NULL, 1, 1, 2);
INSERT INTO public.showhand_players VALUES ('dd4t404mi9psk3f5oe', 'dd4t406mpe7sigga6j', 'Cat', 'Cat', 1100, 100, 'dd4t404j8q7sadnrl0', false, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO public.showhand_players VALUES ('dd4t405m19cqp8cojl', 'dd4t4039o97h8n91fh', 'Ann', 'Ann', 1000, 0, NULL, false, NULL, NULL, NULL, 0, 0, 0);


--
-- Data for Name: showhand_receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_receipts VALUES ('a64d2023ba24366cf69fb2d692e7ac7a', '29abf81d19105eea', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('a231677dbc275bf1ef5c888b0115702e', '73510b43de3d555d', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t406jnrv8qfa2br","version":2,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('a30deec85ed36931d5cbed702389fead', '73510b43de3d555d', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('54988a20b4727cd5cb09e984c1415c05', '0ff7dd79d38d162a', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t406jnrv8qfa2br","version":3,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('e3356a7fc83f5f444390208e31aa376e', 'ff030396cf3ddabf', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t406jnrv8qfa2br","version":4,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('e98a55d339b6d4875e50901d1360b76b', 'ff030396cf3ddabf', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('f47270b0921edfc8edbb60bdae822526', 'dede6b356cb2dc1d', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t406jnrv8qfa2br","version":8,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('f4d65fe6e7d8d431e52cfb8dc6b4f5d9', 'dede6b356cb2dc1d', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('7aca74ab15cac6af724b0cc627e586b4', 'f18f08adb7ddc28b', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t406jnrv8qfa2br","version":10,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('bb4656a52532d9d8c85dc518f119c17c', 'f18f08adb7ddc28b', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('82ebe89fb028bdf9d8b03cb5fbf69673', '45e53b90edc2d85d', '{"table":"","hand":"","version":0,"chips":200,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('d18d50fcd72f4461d38efa0fdc74e5ec', '45e53b90edc2d85d', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('f8e7430605ef9a608ed4c4c1981cd34e', 'd3121dd5490011d7', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('bd6ee20763e26cbccc1f5d415166764c', '97b026a9dedaf2e2', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t404j8q7sadnrl0","version":4,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('4dd89728a6f24d8b0e0ac2345368dcf5', 'c94c7c124257b1f7', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t404j8q7sadnrl0","version":5,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('7d7ee7dfe8d3ad1c4f22456e166eddf2', 'c94c7c124257b1f7', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('a9431afb03123af17e444b680380ebb8', '166a19e3832bf3e8', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t404j8q7sadnrl0","version":7,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('2b5e7420a6eaba8c82285e5f44725629', '166a19e3832bf3e8', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('5d34806df404d187e306b74cb5d3b2a7', '7845a2eb7e053ef4', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t404j8q7sadnrl0","version":11,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('58754716e971bc45c59baca3fff49dbf', '7845a2eb7e053ef4', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('c4743fd22e7d40fc3532c109115b7d40', 'e712579dd20a9987', '{"table":"jr6ang3r68oq9s3e7j","hand":"dd4t404j8q7sadnrl0","version":12,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('f6121acec1eaab1ef3e923e38dc77595', 'e712579dd20a9987', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('377d3e85dac5abf7120a9a2905996d45', 'de1322848206d54b', '{"table":"0o7n6bemviferb135h","hand":"dd4t400sabboe20ucs","version":2,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('127942915cc840115a5e26500303d2d4', 'de1322848206d54b', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);
INSERT INTO public.showhand_receipts VALUES ('f3039db54bbe6e41edf31c02fe9db748', '1d382fd91ed1d5b8', '{"table":"","hand":"","version":0,"chips":0,"refusal":null}', 1800000000);


--
-- Data for Name: showhand_results; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_results VALUES ('dd4t404a4f9tei2t5c', 1, 'dd4t406jnrv8qfa2br', 1800000000, -2);
INSERT INTO public.showhand_results VALUES ('dd4t4047gacbp83747', 1, 'dd4t406jnrv8qfa2br', 1800000000, 2);


--
-- Data for Name: showhand_turns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showhand_turns VALUES (1, 54);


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

\unrestrict NOFuXTlK3lbgvr0PfumAtlMEv28cFWaoW4SBbXD8amH7vFWort09RTShkXcCZaQ

