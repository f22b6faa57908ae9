leadline:format:
  string: '2'
leadline:{_unrouted}:counters:
  hash:
    dead_letters:missing_field: '1'
leadline:{_unrouted}:gate:
  hash:
    offset:4fb6d08a96c548b6ad423861ccc3166f/0: '110'
    offset:749b0824c49c4aebb799f1b501fc8c04/0: '24'
leadline:{mail}:archive:
  hash:
    26888fab592ce857e30f3ba2df4d619b76db9260: '{"key":"26888fab592ce857e30f3ba2df4d619b76db9260","record":["p27",1798320718.852,0,0.27,[],"7",{"length":6},{"text":"t27"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,1,3.3476137450380703],"target":1,"labelled_at":null}'
    38c6e055da8365eb8437614cda1ba19b76db9260: '{"key":"38c6e055da8365eb8437614cda1ba19b76db9260","record":["p63",1798320718.852,1,0.37,[],"7",{"length":0},{"text":"t63"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,0,3.2633636299488717],"target":1,"labelled_at":null}'
    42bfce9a67fc861c876822127baf619b76db9260: '{"key":"42bfce9a67fc861c876822127baf619b76db9260","record":["p45",1798320718.852,0,0.45,[],"7",{"length":3},{"text":"t45"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,2,3.2312854856948894],"target":1,"labelled_at":null}'
    6f5e903f662cc94fa026492d6d79d19b76db9260: '{"key":"6f5e903f662cc94fa026492d6d79d19b76db9260","record":["p81",1798320718.852,1,0.18999999999999995,[],"7",{"length":4},{"text":"t81"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
    c96e2cf9f61b1a637279724c9cca519b76dc7cc0: '{"key":"c96e2cf9f61b1a637279724c9cca519b76dc7cc0","record":["p72",1798320718.852,1,0.28,[],"7",{"length":2},{"text":"t72"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"skipped","annotations":[[null,1798320723.196,"a","human"]],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
leadline:{mail}:archive:expiries:
  zset:
    26888fab592ce857e30f3ba2df4d619b76db9260: 1775001660.0
    38c6e055da8365eb8437614cda1ba19b76db9260: 1775001660.0
    42bfce9a67fc861c876822127baf619b76db9260: 1775001660.0
    6f5e903f662cc94fa026492d6d79d19b76db9260: 1775001660.0
    c96e2cf9f61b1a637279724c9cca519b76dc7cc0: 1775001720.0
leadline:{mail}:backlog:
  hash:
    4039a1cb6ad01e919e58260724c08: '["p172",1798320719.765,1,0.28,[],"7",{"length":4},{"text":"t172"},false]'
    7531b8b2166c29770d77ef571c814: '["p363",1798320722.056,1,0.37,[],"7",{"length":6},{"text":"t363"},false]'
    cbddf9ed0cefe4454af6d53c5d089: '["p663",1798320731.631,1,0.37,[],"7",{"length":5},{"text":"t663"},false]'
    fc1ffcb916b7a9552721f77f8de8a: '["p681",1798320731.631,1,0.18999999999999995,[],"7",{"length":2},{"text":"t681"},false]'
leadline:{mail}:bodies:
  hash:
    11c6b4c14e051b67beccd59eeef40: '["p818",1798320734.061,0,0.18,[],"7",{"length":6},{"text":"t818"},false]'
    211c63e7f9b81a21b560ec2e19726: '["p881",1798320734.061,1,0.18999999999999995,[],"7",{"length":6},{"text":"t881"},false]'
    2a761642e98b0dd3fa27b652d208c: '["p809",1798320734.061,0,0.09,[],"7",{"length":4},{"text":"t809"},false]'
    786167795af2284c1be1e29918f5e: '["p845",1798320734.061,0,0.45,[],"7",{"length":5},{"text":"t845"},false]'
    92083feac9f3fc49d4bf6ac9539cf: '["p872",1798320734.061,1,0.28,[],"7",{"length":4},{"text":"t872"},false]'
    a6d598f537aae52b8adc029f44f8d: '["p854",1798320734.061,1,0.45999999999999996,[],"7",{"length":0},{"text":"t854"},false]'
    c8d96363e078388a843af90f3029b: '["p863",1798320734.061,1,0.37,[],"7",{"length":2},{"text":"t863"},false]'
    dd3ba448e3574e59fc19349f0f00e: '["p827",1798320734.061,0,0.27,[],"7",{"length":1},{"text":"t827"},false]'
leadline:{mail}:core:
  hash:
    core: '{"classes":["ham","spam"],"started_at":1767225600.0,"saved_at":1767226020.0,"format":2,"error_limit":0.2,"round":7,"accounts":{"audit":{"requests_total":21,"credit":0.0,"period_length":null,"period_start":0.0,"spent":21,"forfeited":0.0,"recent_traffic":0.0,"recent_seconds":0.0},"verify":{"requests_total":7,"credit":0.0,"period_length":null,"period_start":0.0,"spent":7,"forfeited":0.0,"recent_traffic":0.0,"recent_seconds":0.0}},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.7112481617588072,1.280846235787814,0.4829157287240451],0.0],[false,[0.6938202141274968,1.1894377909016742,0.39072522968570345],0.0]],"evidence_at":1767225960.0},"rollouts":{"shares":{"7":1.0},"serving":["7"],"restarts":[]},"clock":{"jump":0.0,"trusted_at":0.0,"paused_until":0.0,"accounts":{},"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"predictions_total":70,"resent_predictions_total":0,"labels_total":{"skipped":3,"accepted":14,"late":3,"corrected":1,"duplicate":1},"verified_positives":4,"verified_positives_total":4,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"waiting_since":1767226020.0,"ids_repeated_at":null}'
leadline:{mail}:counters:
  hash:
    stale: '1'
leadline:{mail}:early_labels:
  hash:
    '1': '[[0,1798320730.558,"",null,"never predicted","human"],1767225960.0000029]'
leadline:{mail}:gate:
  hash:
    offset:4fb6d08a96c548b6ad423861ccc3166f/0: '110'
    offset:749b0824c49c4aebb799f1b501fc8c04/0: '24'
    offset:erasures: '1'
    rank_limit: '131060128362106'
    round: '8'
    top_limit: '-0.45000000000000001'
leadline:{mail}:history:
  hash:
    1767225600.000-1767225660.000: '{"bounds":[1767225600.0,1767225660.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,0.0,9.842262860681831,0.0,3.752435831267211,0.0,0.0,0.0,0.0,0.0,0.025657783077082223,5.395643738524946,33.364426386823304,10.0,2.6500000000000004,0.19267799883532985]}'
    1767225660.000-1767225720.000: '{"bounds":[1767225660.0,1767225720.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,11.721144760154447,11.721144760154447,3.063939239201588,-2.4076844441261,2.390152753483278,2.1729954018272877,-1.6661622712551494,1.622777174701064,0.11693348442667298,4.37112178649128,34.97010178139412,10.0,2.6500000000000004,0.4924954061878619]}'
    1767225720.000-1767225780.000: '{"bounds":[1767225720.0,1767225780.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,9.117498712607798,9.117498712607798,3.1277457304353145,-3.464530285118596,4.129017769671354,2.011196624165517,-2.3144312300401,2.75008378370754,0.15703185906287304,4.314204419218573,34.99141540344461,10.0,2.6500000000000004,0.5275298304047448]}'
    1767225780.000-1767225840.000: '{"bounds":[1767225780.0,1767225840.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,10.341401680216208,10.341401680216208,3.73213800246641,-3.407073536916658,4.162498309575617,2.1241664059374674,-2.3918867922894003,2.9025568702205335,0.0600150506306741,5.26664875114293,33.471249344983605,10.0,2.6500000000000004,0.24764389139374193]}'
    1767225840.000-1767225900.000: '{"bounds":[1767225840.0,1767225900.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,8.964901331236181,5.333735011595506,1.8200081792575227,-1.5297639629011135,1.1703110766632718,1.2500404720774396,-0.9560969112992308,0.731412235523896,0.08352700973194827,2.7234526614364065,39.44015532826527,10.0,2.6500000000000004,0.43889529688013595]}'
    1767225900.000-1767225960.000: '{"bounds":[1767225900.0,1767225960.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,9.553410584446329,6.110276991469208,2.9292407752412175,0.4885841621575646,3.527586951019463,1.3450540080330597,0.30994967088125747,2.3632920474243098,0.08982621392137845,4.513919309818165,33.68675782547154,10.0,2.6500000000000004,0.4428964537458777]}'
    1767225960.000-1767226020.000: '{"bounds":[1767225960.0,1767226020.0],"counts":[10,10,2650000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0]}'
leadline:{mail}:history:expiries:
  zset:
    1767225600.000-1767225660.000: 1773225660.0
    1767225660.000-1767225720.000: 1773225720.0
    1767225720.000-1767225780.000: 1773225780.0
    1767225780.000-1767225840.000: 1773225840.0
    1767225840.000-1767225900.000: 1773225900.0
    1767225900.000-1767225960.000: 1773225960.0
    1767225960.000-1767226020.000: 1773226020.0
leadline:{mail}:in_both:
  set:
  - 211c63e7f9b81a21b560ec2e19726
  - 786167795af2284c1be1e29918f5e
  - 92083feac9f3fc49d4bf6ac9539cf
leadline:{mail}:inbox:
  list:
  - '{"label":[0,1798320735.117,"a","mail:ea7e883b2aac6593a30ceca88c00019b76e110a0:1",null,"human"]}'
  - '{"erase":["p809"]}'
leadline:{mail}:latest_tasks:
  hash:
    178bc3b1c51ee299721e: '"178bc3b1c51ee299721e95b38950119b76de5180"'
    1fdbea77243c5d1b822b: '"1fdbea77243c5d1b822b9d7c9ff9819b76dd6720"'
    228eec2ec76b7a56acb0: '"228eec2ec76b7a56acb057344e43b19b76e02640"'
    26403261b852c662d549: '"26403261b852c662d5499e8578e7d19b76dd6720"'
    26888fab592ce857e30f: '"26888fab592ce857e30f3ba2df4d619b76db9260"'
    26c927292d1c975bf2a1: '"26c927292d1c975bf2a1f55de58db19b76e110a0"'
    2919be5bd64b517a0804: '"2919be5bd64b517a08040c0b5badd19b76df3be0"'
    3426246544edf4b412ee: '"3426246544edf4b412eeac700d66b19b76dc7cc0"'
    38c6e055da8365eb8437: '"38c6e055da8365eb8437614cda1ba19b76db9260"'
    42bfce9a67fc861c8768: '"42bfce9a67fc861c876822127baf619b76db9260"'
    4786ed903070a0908d08: '"4786ed903070a0908d083f9260baf19b76e110a0"'
    4a6e028eaba853cbc78c: '"4a6e028eaba853cbc78c7ee614b9119b76dd6720"'
    5706d1c7d41aabc0d159: '"5706d1c7d41aabc0d1591555bc64519b76dc7cc0"'
    6b6c483be99cd0dbc4be: '"6b6c483be99cd0dbc4be453f56a8e19b76e02640"'
    6f5e903f662cc94fa026: '"6f5e903f662cc94fa026492d6d79d19b76db9260"'
    6ff3f685f715dfa2b228: '"6ff3f685f715dfa2b228a08367a9419b76de5180"'
    8528df2c5e2340f7bf00: '"8528df2c5e2340f7bf00d65c5bec619b76dc7cc0"'
    8929b064f11d6dcda061: '"8929b064f11d6dcda061a7da1e07a19b76df3be0"'
    91662d9ce877c4d7b9da: '"91662d9ce877c4d7b9dab32921d4719b76de5180"'
    adff243019607527290f: '"adff243019607527290fbed11493919b76e02640"'
    bded3feddf1f6cf550b9: '"bded3feddf1f6cf550b95d4fe62aa19b76de5180"'
    bf09d365b1ee87eaf080: '"bf09d365b1ee87eaf080553d8cbc319b76dd6720"'
    c16bc76c67de695eb8c3: '"c16bc76c67de695eb8c34f56d0f9619b76df3be0"'
    c6eca14bcf40c1e25aa7: '"c6eca14bcf40c1e25aa7ea0df82b619b76df3be0"'
    c96e2cf9f61b1a637279: '"c96e2cf9f61b1a637279724c9cca519b76dc7cc0"'
    ea7e883b2aac6593a30c: '"ea7e883b2aac6593a30ceca88c00019b76e110a0"'
    ee150abbe0f09d7a587c: '"ee150abbe0f09d7a587cb05c1644319b76e02640"'
leadline:{mail}:latest_tasks:expiries:
  zset:
    178bc3b1c51ee299721e: 1775001960.0
    1fdbea77243c5d1b822b: 1775001900.0
    228eec2ec76b7a56acb0: 1775002080.0
    26403261b852c662d549: 1775001900.0
    26888fab592ce857e30f: 1775001780.0
    26c927292d1c975bf2a1: 1775002140.0
    2919be5bd64b517a0804: 1775002020.0
    3426246544edf4b412ee: 1775001840.0
    38c6e055da8365eb8437: 1775001780.0
    42bfce9a67fc861c8768: 1775001780.0
    4786ed903070a0908d08: 1775002140.0
    4a6e028eaba853cbc78c: 1775001900.0
    5706d1c7d41aabc0d159: 1775001840.0
    6b6c483be99cd0dbc4be: 1775002080.0
    6f5e903f662cc94fa026: 1775001780.0
    6ff3f685f715dfa2b228: 1775001960.0
    8528df2c5e2340f7bf00: 1775001840.0
    8929b064f11d6dcda061: 1775002020.0
    91662d9ce877c4d7b9da: 1775001960.0
    adff243019607527290f: 1775002080.0
    bded3feddf1f6cf550b9: 1775001960.0
    bf09d365b1ee87eaf080: 1775001900.0
    c16bc76c67de695eb8c3: 1775002020.0
    c6eca14bcf40c1e25aa7: 1775002020.0
    c96e2cf9f61b1a637279: 1775001840.0
    ea7e883b2aac6593a30c: 1775002140.0
    ee150abbe0f09d7a587c: 1775002080.0
leadline:{mail}:ledger:
  hash:
    178bc3b1c51ee299721e95b38950119b76de5180: '{"key":"178bc3b1c51ee299721e95b38950119b76de5180","record":["p381",1798320722.056,1,0.18999999999999995,[],"7",{"length":3},{"text":"t381"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798320723.196,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001}'
    1fdbea77243c5d1b822b9d7c9ff9819b76dd6720: '{"key":"1fdbea77243c5d1b822b9d7c9ff9819b76dd6720","record":["p263",1798320720.928,1,0.37,[],"7",{"length":4},{"text":"t263"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798320723.196,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,0,2.966880263516812],"target":1,"labelled_at":1767225840.000001}'
    228eec2ec76b7a56acb057344e43b19b76e02640: '{"key":"228eec2ec76b7a56acb057344e43b19b76e02640","record":["p272",1798320720.928,1,0.28,[],"7",{"length":6},{"text":"t272"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[1,1798320729.494,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225960.000001}'
    26403261b852c662d5499e8578e7d19b76dd6720: '{"key":"26403261b852c662d5499e8578e7d19b76dd6720","record":["p245",1798320720.927,0,0.45,[],"7",{"length":0},{"text":"t245"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798320723.196,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,1,2.9323762517747403],"target":1,"labelled_at":1767225840.000001}'
    26c927292d1c975bf2a1f55de58db19b76e110a0: '{"key":"26c927292d1c975bf2a1f55de58db19b76e110a0","record":["p572",1798320726.776,1,0.28,[],"7",{"length":5},{"text":"t572"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
    2919be5bd64b517a08040c0b5badd19b76df3be0: '{"key":"2919be5bd64b517a08040c0b5badd19b76df3be0","record":["p454",1798320724.551,1,0.45999999999999996,[],"7",{"length":6},{"text":"t454"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798320725.688,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[5,0,2.6545457166080504],"target":1,"labelled_at":1767225900.000001}'
    3426246544edf4b412eeac700d66b19b76dc7cc0: '{"key":"3426246544edf4b412eeac700d66b19b76dc7cc0","record":["p100",1798320719.764,0,0.0,[],"7",{"length":2},{"text":"t100"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798320723.197,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,1,5.522145460846676],"target":1,"labelled_at":1767225840.000001}'
    4786ed903070a0908d083f9260baf19b76e110a0: '{"key":"4786ed903070a0908d083f9260baf19b76e110a0","record":["p600",1798320731.631,0,0.0,[],"7",{"length":5},{"text":"t600"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[7,0,11.358233728903864],"target":1,"labelled_at":null}'
    4a6e028eaba853cbc78c7ee614b9119b76dd6720: '{"key":"4a6e028eaba853cbc78c7ee614b9119b76dd6720","record":["p218",1798320720.927,0,0.18,[],"7",{"length":1},{"text":"t218"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798320723.197,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,2,3.218242197316245],"target":1,"labelled_at":1767225840.000001}'
    5706d1c7d41aabc0d1591555bc64519b76dc7cc0: '{"key":"5706d1c7d41aabc0d1591555bc64519b76dc7cc0","record":["p181",1798320719.765,1,0.18999999999999995,[],"7",{"length":6},{"text":"t181"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798320723.196,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,0,3.1978331858014437],"target":1,"labelled_at":1767225840.000001}'
    6b6c483be99cd0dbc4be453f56a8e19b76e02640: '{"key":"6b6c483be99cd0dbc4be453f56a8e19b76e02640","record":["p563",1798320726.776,1,0.37,[],"7",{"length":3},{"text":"t563"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"skipped","annotations":[[null,1798320728.163,"a","human"]],"latency":null}],"unrequested":[],"drawn":[6,2,3.443133592977121],"target":1,"labelled_at":null}'
    6ff3f685f715dfa2b228a08367a9419b76de5180: '{"key":"6ff3f685f715dfa2b228a08367a9419b76de5180","record":["p372",1798320722.056,1,0.28,[],"7",{"length":1},{"text":"t372"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798320723.196,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,0,3.3122175490078005],"target":1,"labelled_at":1767225840.000001}'
    8528df2c5e2340f7bf00d65c5bec619b76dc7cc0: '{"key":"8528df2c5e2340f7bf00d65c5bec619b76dc7cc0","record":["p136",1798320719.765,0,0.36,[],"7",{"length":3},{"text":"t136"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798320723.196,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,2,3.001166113506328],"target":1,"labelled_at":1767225840.000001}'
    8929b064f11d6dcda061a7da1e07a19b76df3be0: '{"key":"8929b064f11d6dcda061a7da1e07a19b76df3be0","record":["p409",1798320724.551,0,0.09,[],"7",{"length":3},{"text":"t409"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"skipped","annotations":[[null,1798320725.688,"a","human"]],"latency":null}],"unrequested":[],"drawn":[5,2,3.631166319640675],"target":1,"labelled_at":null}'
    91662d9ce877c4d7b9dab32921d4719b76de5180: '{"key":"91662d9ce877c4d7b9dab32921d4719b76de5180","record":["p354",1798320722.056,1,0.45999999999999996,[],"7",{"length":4},{"text":"t354"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798320723.196,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,1,3.1910065452093987],"target":1,"labelled_at":1767225840.000001}'
    adff243019607527290fbed11493919b76e02640: '{"key":"adff243019607527290fbed11493919b76e02640","record":["p536",1798320726.776,0,0.36,[],"7",{"length":4},{"text":"t536"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798320728.163,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[6,1,3.1217328406609672],"target":1,"labelled_at":1767225960.000001}'
    bded3feddf1f6cf550b95d4fe62aa19b76de5180: '{"key":"bded3feddf1f6cf550b95d4fe62aa19b76de5180","record":["p309",1798320722.055,0,0.09,[],"7",{"length":1},{"text":"t309"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798320723.196,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,2,3.8381775859990093],"target":1,"labelled_at":1767225840.000001}'
    bf09d365b1ee87eaf080553d8cbc319b76dd6720: '{"key":"bf09d365b1ee87eaf080553d8cbc319b76dd6720","record":["p281",1798320720.928,1,0.18999999999999995,[],"7",{"length":1},{"text":"t281"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798320723.196,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001}'
    c16bc76c67de695eb8c34f56d0f9619b76df3be0: '{"key":"c16bc76c67de695eb8c34f56d0f9619b76df3be0","record":["p418",1798320724.551,0,0.18,[],"7",{"length":5},{"text":"t418"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[0,1798320725.688,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[5,1,2.679189294987455],"target":1,"labelled_at":1767225900.000001}'
    c6eca14bcf40c1e25aa7ea0df82b619b76df3be0: '{"key":"c6eca14bcf40c1e25aa7ea0df82b619b76df3be0","record":["p481",1798320724.551,1,0.18999999999999995,[],"7",{"length":5},{"text":"t481"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798320725.688,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225900.000001}'
    ea7e883b2aac6593a30ceca88c00019b76e110a0: '{"key":"ea7e883b2aac6593a30ceca88c00019b76e110a0","record":["p627",1798320731.631,0,0.27,[],"7",{"length":4},{"text":"t627"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[7,1,4.505026340341684],"target":1,"labelled_at":null}'
    ee150abbe0f09d7a587cb05c1644319b76e02640: '{"key":"ee150abbe0f09d7a587cb05c1644319b76e02640","record":["p545",1798320726.776,0,0.45,[],"7",{"length":6},{"text":"t545"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[1,1798320729.494,"a","human"]],"latency":9.5367431640625e-7},{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[6,0,2.9885441508082407],"target":1,"labelled_at":1767225960.000001}'
leadline:{mail}:notes:
  hash:
    export:mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: '1'
    export:mail:4786ed903070a0908d083f9260baf19b76e110a0:1: '1'
    export:mail:ea7e883b2aac6593a30ceca88c00019b76e110a0:1: '1'
    export:mail:ee150abbe0f09d7a587cb05c1644319b76e02640:2: '1'
    import:26c927292d1c975bf2a1f55de58db19b76e110a0: '[[1,1,null,1767226020.0]]'
    label-studio:2026-01-01T00:00:00Z:mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: '{"request_id":"mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1","expires_at":1767226140.0,"task":1,"add_after":0.0,"sent":null,"was_labelled":false}'
    review:mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: reviewer
leadline:{mail}:notes:expiries:
  zset:
    export:mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: 1767226140.0
    export:mail:4786ed903070a0908d083f9260baf19b76e110a0:1: 1767226140.0
    export:mail:ea7e883b2aac6593a30ceca88c00019b76e110a0:1: 1767226140.0
    export:mail:ee150abbe0f09d7a587cb05c1644319b76e02640:2: 1767226140.0
    import:26c927292d1c975bf2a1f55de58db19b76e110a0: 1775002020.0
    label-studio:2026-01-01T00:00:00Z:mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: 1767226740.0
    review:mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: 1767226140.0
leadline:{mail}:outbox:
  hash:
    mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: '["mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1","verify","p572",1767226020.0]'
    mail:4786ed903070a0908d083f9260baf19b76e110a0:1: '["mail:4786ed903070a0908d083f9260baf19b76e110a0:1","audit","p600",1767226020.0]'
    mail:ea7e883b2aac6593a30ceca88c00019b76e110a0:1: '["mail:ea7e883b2aac6593a30ceca88c00019b76e110a0:1","audit","p627",1767226020.0]'
    mail:ee150abbe0f09d7a587cb05c1644319b76e02640:2: '["mail:ee150abbe0f09d7a587cb05c1644319b76e02640:2","audit","p545",1767226020.0]'
leadline:{mail}:requests:
  hash:
    mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1: '{"request_id":"mail:26c927292d1c975bf2a1f55de58db19b76e110a0:1","id":"p572","model":"mail","classes":["ham","spam"],"payload":{"text":"t572"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:4786ed903070a0908d083f9260baf19b76e110a0:1: '{"request_id":"mail:4786ed903070a0908d083f9260baf19b76e110a0:1","id":"p600","model":"mail","classes":["ham","spam"],"payload":{"text":"t600"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:ea7e883b2aac6593a30ceca88c00019b76e110a0:1: '{"request_id":"mail:ea7e883b2aac6593a30ceca88c00019b76e110a0:1","id":"p627","model":"mail","classes":["ham","spam"],"payload":{"text":"t627"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:ee150abbe0f09d7a587cb05c1644319b76e02640:2: '{"request_id":"mail:ee150abbe0f09d7a587cb05c1644319b76e02640:2","id":"p545","model":"mail","classes":["ham","spam"],"payload":{"text":"t545"},"expires_at":"2026-01-01T00:09:00Z"}'
leadline:{mail}:revision:
  string: '19'
leadline:{mail}:rounds:
  hash:
    '3': '{"number":3,"end":1767225780.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.31277457304353146,0.023554778859430955,2.0994849242066764,0.8308156846238375,1.0372416561163627,0.05275298304047448],"level_set":0.0,"strata":[{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.1277457304353145,0.0,0.0,0.0,0.0,0.0,0.15703185906287304,4.314204419218573,34.99141540344461,10.0,2.6500000000000004,0.5275298304047448],"pool_size":6,"slices":null}],"rows":[{"task":"1fdbea77243c5d1b822b9d7c9ff9819b76dd6720","stratum":0,"weight":2.966880263516812,"forecast":0.41034612692418004,"timestamp":1798320720.928,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"4"},"label":1},{"task":"26403261b852c662d5499e8578e7d19b76dd6720","stratum":0,"weight":2.9323762517747403,"forecast":0.4674275866776493,"timestamp":1798320720.927,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"0"},"label":0},{"task":"4a6e028eaba853cbc78c7ee614b9119b76dd6720","stratum":0,"weight":3.218242197316245,"forecast":0.2723253414766665,"timestamp":1798320720.927,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0}]}'
    '4': '{"number":4,"end":1767225840.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.373213800246641,0.009002257594601114,2.008274960699016,0.9047978706570816,1.3345729274864113,0.024764389139374194],"level_set":0.0,"strata":[{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.73213800246641,0.0,0.0,0.0,0.0,0.0,0.0600150506306741,5.26664875114293,33.471249344983605,10.0,2.6500000000000004,0.24764389139374193],"pool_size":6,"slices":null}],"rows":[{"task":"6ff3f685f715dfa2b228a08367a9419b76de5180","stratum":0,"weight":3.3122175490078005,"forecast":0.3489909488208511,"timestamp":1798320722.056,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"1"},"label":1},{"task":"91662d9ce877c4d7b9dab32921d4719b76de5180","stratum":0,"weight":3.1910065452093987,"forecast":0.47257704731413486,"timestamp":1798320722.056,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"4"},"label":1},{"task":"bded3feddf1f6cf550b95d4fe62aa19b76de5180","stratum":0,"weight":3.8381775859990093,"forecast":0.1936187484922714,"timestamp":1798320722.055,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0}]}'
    '5': '{"number":5,"end":1767225900.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.18200081792575226,0.01252905145979224,2.366409319695916,0.46525322256776414,0.6231393096368436,0.043889529688013594],"level_set":0.0,"strata":[{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.8200081792575227,0.0,0.0,0.0,0.0,0.0,0.08352700973194827,2.7234526614364065,39.44015532826527,10.0,2.6500000000000004,0.43889529688013595],"pool_size":6,"slices":null}],"rows":[{"task":"2919be5bd64b517a08040c0b5badd19b76df3be0","stratum":0,"weight":2.6545457166080504,"forecast":0.2921110127286736,"timestamp":1798320724.551,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1},{"task":"c16bc76c67de695eb8c34f56d0f9619b76df3be0","stratum":0,"weight":2.679189294987455,"forecast":0.28155603887320896,"timestamp":1798320724.551,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"5"},"label":0},{"task":"8929b064f11d6dcda061a7da1e07a19b76df3be0","stratum":0,"weight":3.631166319640675,"forecast":0.10711585724249871,"timestamp":1798320724.551,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"3"},"label":null}]}'
    '6': '{"number":6,"end":1767225960.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.29292407752412175,0.013473932088206768,2.021205469528292,0.8633007406137726,1.1279240019407057,0.04428964537458777],"level_set":0.0,"strata":[{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.9292407752412175,0.0,0.0,0.0,0.0,0.0,0.08982621392137845,4.513919309818165,33.68675782547154,10.0,2.6500000000000004,0.4428964537458777],"pool_size":6,"slices":null}],"rows":[{"task":"ee150abbe0f09d7a587cb05c1644319b76e02640","stratum":0,"weight":2.9885441508082407,"forecast":0.48144999541013755,"timestamp":1798320726.776,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1},{"task":"adff243019607527290fbed11493919b76e02640","stratum":0,"weight":3.1217328406609672,"forecast":0.33991551331355513,"timestamp":1798320726.776,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"4"},"label":0},{"task":"6b6c483be99cd0dbc4be453f56a8e19b76e02640","stratum":0,"weight":3.443133592977121,"forecast":0.22758584229233983,"timestamp":1798320726.776,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"3"},"label":null}]}'
    '7': '{"number":7,"end":1767226020.0,"restart":false,"admitted":false,"counts":[10,10,2650000],"summary":[6,2,0.20285002462495416,0.017037978246847555,3.481558144045094,0.8910564285354473,1.4195003614936654,0.05610259150802005],"level_set":0.0,"strata":[{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.028500246249542,0.0,0.0,0.0,0.0,0.0,0.11358652164565038,5.0210691739353575,58.02596906741823,10.0,2.6500000000000004,0.5610259150802005],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqIEBtFMtsWcn4P68c1La8zQ5A/W0Eg7mpV0Crqqqqqqr6P7kkOP+Mrd4/PR/sGZPp8D/gbEB7gU0bQKuqqqqqqvo/uSQ4/4yt3j89H+wZk+nwP+BsQHuBTRtAq6qqqqqqIEBtFMtsWcn4P68c1La8zQ5A/W0Eg7mpV0A=","versions":{"7":[10.0,2.028500246249542,4.907482652289707,113.58233728903863]},"segments":{"length":{"0":[1.6666666666666667,0.0982677602125409,0.539824807930672,11.395992540754591],"1":[1.6666666666666667,0.44833272224077275,1.0376862773018733,6.943784487745933],"3":[1.6666666666666667,0.4793426983238294,1.0570250523177969,6.825689245040138],"4":[1.6666666666666667,0.34104129366487923,0.950758707406089,7.508377233902807],"5":[1.6666666666666667,0.019125421964674868,0.19583227906259795,18.930389548173107],"6":[1.6666666666666667,0.6423903498428446,1.126355528270678,6.421736011801663]}}}}],"rows":[{"task":"4786ed903070a0908d083f9260baf19b76e110a0","stratum":0,"weight":11.358233728903864,"forecast":0.01147525317880492,"timestamp":1798320731.631,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"5"},"label":null},{"task":"ea7e883b2aac6593a30ceca88c00019b76e110a0","stratum":0,"weight":4.505026340341684,"forecast":0.20462477619892752,"timestamp":1798320731.631,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null}]}'
leadline:{mail}:sample:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.37524358312672107,0.003848667461562333,2.001865583209398,0.902253737601776,1.3797857383915226,0.019267799883532985],"level_set":0.0,"strata":[{"name":"1767225600.000-1767225660.000/39287979","bounds":[1767225600.0,1767225660.0],"period":[1767225600.0,1767225660.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.752435831267211,0.0,0.0,0.0,0.0,0.0,0.025657783077082223,5.395643738524946,33.364426386823304,10.0,2.6500000000000004,0.19267799883532985],"pool_size":6,"slices":null}],"rows":[{"task":"38c6e055da8365eb8437614cda1ba19b76db9260","stratum":0,"weight":3.2633636299488717,"forecast":0.41497250812285885,"timestamp":1798320718.852,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"0"},"label":null},{"task":"26888fab592ce857e30f3ba2df4d619b76db9260","stratum":0,"weight":3.3476137450380703,"forecast":0.3510476328512466,"timestamp":1798320718.852,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"6"},"label":null},{"task":"42bfce9a67fc861c876822127baf619b76db9260","stratum":0,"weight":3.2312854856948894,"forecast":0.4653739931038343,"timestamp":1798320718.852,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"3"},"label":null}]}'
    '2': '{"number":2,"end":1767225720.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3063939239201588,0.017540022664000947,2.098206106883647,0.8408325592150425,1.0635637936049402,0.04924954061878619],"level_set":0.0,"strata":[{"name":"1767225660.000-1767225720.000/39287979","bounds":[1767225660.0,1767225720.0],"period":[1767225660.0,1767225720.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.063939239201588,0.0,0.0,0.0,0.0,0.0,0.11693348442667298,4.37112178649128,34.97010178139412,10.0,2.6500000000000004,0.4924954061878619],"pool_size":6,"slices":null}],"rows":[{"task":"5706d1c7d41aabc0d1591555bc64519b76dc7cc0","stratum":0,"weight":3.1978331858014437,"forecast":0.2895842078651157,"timestamp":1798320719.765,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1},{"task":"3426246544edf4b412eeac700d66b19b76dc7cc0","stratum":0,"weight":5.522145460846676,"forecast":0.04970352029289081,"timestamp":1798320719.764,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"2"},"label":0},{"task":"8528df2c5e2340f7bf00d65c5bec619b76dc7cc0","stratum":0,"weight":3.001166113506328,"forecast":0.4022344447129439,"timestamp":1798320719.765,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0}]}'
leadline:{mail}:sample:expiries:
  zset:
    '1': 1775001900.0
    '2': 1775001960.0
leadline:{mail}:sealed:bodies:
  hash:
    050e9d59ff07a45e46f779d45f4e1: '["p754",1798320733.017,1,0.45999999999999996,[],"7",{"length":5},{"text":"t754"},false]'
    3c5b0888ad5650166484efbd647e8: '["p763",1798320733.017,1,0.37,[],"7",{"length":0},{"text":"t763"},false]'
    a591af384c25c8c3274c59540e878: '["p736",1798320733.017,0,0.36,[],"7",{"length":1},{"text":"t736"},false]'
    a9819251baeeac659ce4597fc890c: '["p745",1798320733.017,0,0.45,[],"7",{"length":3},{"text":"t745"},false]'
    c2115fcfa4b3eff5fe4fe07e15560: '["p772",1798320733.017,1,0.28,[],"7",{"length":2},{"text":"t772"},false]'
    ce58a24ab3ff2768eeca75425a87f: '["p781",1798320733.017,1,0.18999999999999995,[],"7",{"length":4},{"text":"t781"},false]'
    e5db30a157035e3c51cdd260ee2ee: '["p727",1798320733.017,0,0.27,[],"7",{"length":6},{"text":"t727"},false]'
    fc265aeeb236ec43d5b1f46dd3be6: '["p718",1798320733.017,0,0.18,[],"7",{"length":4},{"text":"t718"},false]'
leadline:{mail}:sealed:tally:
  hash:
    arrivals: '8'
    doubt: '2650000'
    doubt@1798320720.0: '2650000'
    predictions: '10'
    predictions@1798320720.0: '10'
    scored: '10'
    scored@1798320720.0: '10'
leadline:{mail}:sealed:uniform:
  zset:
    050e9d59ff07a45e46f779d45f4e1: 102048917467267.0
    3c5b0888ad5650166484efbd647e8: 147631241744294.0
    a591af384c25c8c3274c59540e878: 78712505765324.0
    a9819251baeeac659ce4597fc890c: 98848055045411.0
    e5db30a157035e3c51cdd260ee2ee: 143162376471380.0
    fc265aeeb236ec43d5b1f46dd3be6: 34124290243364.0
leadline:{mail}:seen:
  hash:
    '4': '[1767225840.0,["bded3feddf1f6cf550b95d4fe62aa","d764a163dfcccb55314095e6ba64f","98fa519a902cb32aa5315a12bec48","91662d9ce877c4d7b9dab32921d47","6ff3f685f715dfa2b228a08367a94","7531b8b2166c29770d77ef571c814","178bc3b1c51ee299721e95b389501"]]'
    '5': '[1767225900.0,["c16bc76c67de695eb8c34f56d0f96","620ff1853b698d6a6975b2d3bb827","2919be5bd64b517a08040c0b5badd","c6eca14bcf40c1e25aa7ea0df82b6","8929b064f11d6dcda061a7da1e07a","462ce2349b1847e2162dcb1a6cb2b","813e5bfce914b5e5565ee0ec71a8d","18bca19ddfeac7abcaf0d84405ea5","c86318738d6eb2b2b7c075ed1ae6d"]]'
    '6': '[1767225960.0,["26c927292d1c975bf2a1f55de58db","868a2cfa89255717428f2913df5c5","4161dc9b2935a7c1805d71fe9f9e6","adff243019607527290fbed114939","ee150abbe0f09d7a587cb05c16443","6b6c483be99cd0dbc4be453f56a8e"]]'
    '7': '[1767226020.0,["78f29ceda526b1f1129164af30e9b","3f7fe40f492e1d2e239c359465b80","ea7e883b2aac6593a30ceca88c000","6ffa132ece103e44f4050174da14a","4786ed903070a0908d083f9260baf","f1d86ca7714c7610af03180dde2ae","45f20b7fe519e62be07124bbad681","cbddf9ed0cefe4454af6d53c5d089","fc1ffcb916b7a9552721f77f8de8a"]]'
leadline:{mail}:strata:
  hash:
    1767225780.000-1767225840.000/39287979: '{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,3.73213800246641,0.0,0.0,0.0,0.0,0.0,0.0600150506306741,5.26664875114293,33.471249344983605,10.0,2.6500000000000004,0.24764389139374193],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEAi9dQa47b6P2NOUPqrKQRApYcICN4wM0AAAAAAAAAUQIiJ2535fwBAfE5/l4N9BUAAIUtyo48wQAAAAAAAABRAiInbnfl/AEB8Tn+Xg30FQAAhS3KjjzBAAAAAAAAAFEAi9dQa47b6P2NOUPqrKQRApYcICN4wM0A=","versions":{"7":[10.0,3.7321380024664106,5.206633700512255,38.38177585999009]},"segments":{"length":{"1":[3.3333333333333335,0.9043494955218708,1.6140889358310693,12.793925286663365],"2":[1.6666666666666667,0.7760065805598141,0.9095254023337379,5.322066922122492],"4":[1.6666666666666667,0.7876284121902248,0.9101732653506894,5.318344242015665],"5":[1.6666666666666667,0.5709456830627123,0.8722785386544822,5.539759568297425],"6":[1.6666666666666667,0.6932078311317884,0.9005675583422768,5.373753387536678]}}}}'
    1767225840.000-1767225900.000/39287979: '{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,1.8200081792575227,0.0,0.0,0.0,0.0,0.0,0.08352700973194827,2.7234526614364065,39.44015532826527,10.0,2.6500000000000004,0.43889529688013595],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkAsrIEqNFXyP+LCMEEFRvo/asS/Duo9TECrqqqqqqoKQPpJCHYZk+U/NaDc2Tru7z/v2y8qP88nQKuqqqqqqgpA+kkIdhmT5T81oNzZOu7vP+/bLyo/zydAq6qqqqqqGkAsrIEqNFXyP+LCMEEFRvo/asS/Duo9TEA=","versions":{"7":[10.0,1.8200081792575227,2.6399256517044587,84.72555805726483]},"segments":{"length":{"1":[1.6666666666666667,0.011650803644799276,0.08645268008739986,14.120926342877471],"2":[1.6666666666666667,0.48636440536765074,0.570108330429374,4.425337374598558],"3":[1.6666666666666667,0.17852642873749786,0.419416902790234,6.051943866067792],"5":[3.3333333333333335,0.6566148536264518,0.9937301518267999,11.904778784124543],"6":[1.6666666666666667,0.4868516878811227,0.5702175865706505,4.4242428610134175]}}}}'
    1767225900.000-1767225960.000/39287979: '{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.9292407752412175,0.0,0.0,0.0,0.0,0.0,0.08982621392137845,4.513919309818165,33.68675782547154,10.0,2.6500000000000004,0.4428964537458777],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqCkBT0SBEMOf1P/+1UpYC7/k/6UC/48HPJECrqqqqqqoaQIiDG0/79vg/UVWhoAltBkC6F22e6Ms6QKuqqqqqqhpAiIMbT/v2+D9RVaGgCW0GQLoXbZ7oyzpAq6qqqqqqCkBT0SBEMOf1P/+1UpYC7/k/6UC/48HPJEA=","versions":{"7":[10.0,2.9292407752412175,4.4240930958967875,40.19477734799474]},"segments":{"length":{"0":[1.6666666666666667,0.3356080454008822,0.687847579982266,5.943872660479366],"1":[1.6666666666666667,0.6175928238807183,0.8057974954792261,5.121404632915832],"3":[1.6666666666666667,0.3793097371538997,0.715799568433483,5.738555988295202],"4":[1.6666666666666667,0.5665258555225919,0.793432452804464,5.202888067768279],"5":[1.6666666666666667,0.22778765426622977,0.593796375281032,6.6991295579991235],"6":[1.6666666666666667,0.802416659016896,0.827419623916316,4.980906918013734]}}}}'
    1767225960.000-1767226020.000/39287979: '{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[10,10,2650000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null}'
leadline:{mail}:tally:
  hash:
    arrivals: '8'
    doubt: '2650000'
    doubt@1798320720.0: '2650000'
    predictions: '10'
    predictions@1798320720.0: '10'
    scored: '10'
    scored@1798320720.0: '10'
leadline:{mail}:top:
  zset:
    000000000004786167795af2284c1be1e29918f5e: -0.45
    000000000005a6d598f537aae52b8adc029f44f8d: -0.54
    000000000006c8d96363e078388a843af90f3029b: -0.63
    00000000000792083feac9f3fc49d4bf6ac9539cf: -0.72
    000000000008211c63e7f9b81a21b560ec2e19726: -0.81
leadline:{mail}:uniform:
  zset:
    11c6b4c14e051b67beccd59eeef40: 39760622051690.0
    211c63e7f9b81a21b560ec2e19726: 23445549310585.0
    2a761642e98b0dd3fa27b652d208c: 70495222796882.0
    786167795af2284c1be1e29918f5e: 104161589899186.0
    92083feac9f3fc49d4bf6ac9539cf: 131060128362106.0
    dd3ba448e3574e59fc19349f0f00e: 79820187977313.0
leadline:{mail}:views:
  hash:
    report: '{"model":"mail","updated_at":1767226020.0,"fresh_until":1767226200.0,"failure":null,"error":0.17563265468671957,"lower":0.0007480666080773965,"upper":0.44454938297560664,"audit":0.08628893772453346,"confidence":0.265,"level_set":0.0,"error_limit":0.2,"breached":false,"contradicted":false,"verification_yield":1.0,"estimates":[{"name":"class_ratio","labels":{"class":"ham","metric":"precision"},"value":0.8101415541092082,"lower":0.18250887594359266,"upper":0.9973021358161841},{"name":"class_ratio","labels":{"class":"ham","metric":"recall"},"value":1.0,"lower":0.5557876933437458,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"f1"},"value":0.8951140337838257,"lower":0.26303775067001867,"upper":0.9986492458324471},{"name":"class_ratio","labels":{"class":"ham","metric":"prevalence"},"value":0.40507077705460415,"lower":0.06002931540425899,"upper":0.7713296999597581},{"name":"class_ratio","labels":{"class":"spam","metric":"precision"},"value":1.0,"lower":0.35249583109002525,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"recall"},"value":0.8404361068776935,"lower":0.49327350508557405,"upper":0.9973093947038454},{"name":"class_ratio","labels":{"class":"spam","metric":"f1"},"value":0.913301041787858,"lower":0.41377918944062386,"upper":0.9986528850746464},{"name":"class_ratio","labels":{"class":"spam","metric":"prevalence"},"value":0.594929222945396,"lower":0.22867030004024202,"upper":0.939970684595741},{"name":"macro_ratio","labels":{"metric":"precision"},"value":0.905070777054604,"lower":0.4124584112040939,"upper":0.9998054999106366},{"name":"macro_ratio","labels":{"metric":"recall"},"value":0.9202180534388468,"lower":0.4590937168213006,"upper":0.999989861349626},{"name":"macro_ratio","labels":{"metric":"f1"},"value":0.9042075377858418,"lower":0.45424762331539237,"upper":0.9991030189635761},{"name":"version_traffic_ratio","labels":{"version":"7"},"value":1.0,"lower":null,"upper":null},{"name":"version_labels","labels":{"version":"7"},"value":7.0,"lower":null,"upper":null},{"name":"version_error_ratio","labels":{"version":"7"},"value":0.08628893772453351,"lower":0.00005718271202213902,"upper":0.5714870491713288},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"1"},"value":0.22222222222222224,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"1"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"1"},"value":0.0,"lower":0.0,"upper":0.9315448948102142},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"5"},"value":0.22222222222222224,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"5"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"5"},"value":0.06840772422609788,"lower":0.0,"upper":0.8824861994596539},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"6"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"6"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"6"},"value":0.601639072937032,"lower":0.028355584628827295,"upper":0.9957473226468058},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"2"},"value":0.11111111111111112,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"2"},"value":0.0,"lower":null,"upper":null},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"3"},"value":0.11111111111111112,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"3"},"value":0.0,"lower":null,"upper":null},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"4"},"value":0.11111111111111112,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"4"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"4"},"value":0.0,"lower":0.0,"upper":0.9893284053240889},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"0"},"value":0.05555555555555556,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"0"},"value":0.0,"lower":null,"upper":null}],"breakdown":{"classes":{"ham":{"precision":{"value":0.8101415541092082,"lower":0.18250887594359266,"upper":0.9973021358161841},"recall":{"value":1.0,"lower":0.5557876933437458,"upper":1.0},"f1":{"value":0.8951140337838257,"lower":0.26303775067001867,"upper":0.9986492458324471},"prevalence":{"value":0.40507077705460415,"lower":0.06002931540425899,"upper":0.7713296999597581}},"spam":{"precision":{"value":1.0,"lower":0.35249583109002525,"upper":1.0},"recall":{"value":0.8404361068776935,"lower":0.49327350508557405,"upper":0.9973093947038454},"f1":{"value":0.913301041787858,"lower":0.41377918944062386,"upper":0.9986528850746464},"prevalence":{"value":0.594929222945396,"lower":0.22867030004024202,"upper":0.939970684595741}}},"macro":{"precision":{"value":0.905070777054604,"lower":0.4124584112040939,"upper":0.9998054999106366},"recall":{"value":0.9202180534388468,"lower":0.4590937168213006,"upper":0.999989861349626},"f1":{"value":0.9042075377858418,"lower":0.45424762331539237,"upper":0.9991030189635761},"prevalence":null},"expected_cost":null,"limits":[],"versions":{"7":{"share":1.0,"labels":7,"error":{"value":0.08628893772453351,"lower":0.00005718271202213902,"upper":0.5714870491713288}}},"segments":{"length":{"1":{"share":0.22222222222222224,"labels":2,"error":{"value":0.0,"lower":0.0,"upper":0.9315448948102142}},"5":{"share":0.22222222222222224,"labels":1,"error":{"value":0.06840772422609788,"lower":0.0,"upper":0.8824861994596539}},"6":{"share":0.16666666666666666,"labels":2,"error":{"value":0.601639072937032,"lower":0.028355584628827295,"upper":0.9957473226468058}},"2":{"share":0.11111111111111112,"labels":0,"error":null},"3":{"share":0.11111111111111112,"labels":0,"error":null},"4":{"share":0.11111111111111112,"labels":2,"error":{"value":0.0,"lower":0.0,"upper":0.9893284053240889}},"0":{"share":0.05555555555555556,"labels":0,"error":null}}},"regions":[],"verification_baseline":0.594929222945396,"unverified_positives":16.79716891781584},"window_predictions":40,"predictions_total":70,"resent_predictions_total":0,"verified_positives_total":4,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{"skipped":3,"accepted":14,"late":3,"corrected":1,"duplicate":1},"spending":{"audit":{"budget":3.0,"budget_left":3,"requests_total":21,"open_requests":3,"window_labels":7},"verify":{"budget":1.0,"budget_left":1,"requests_total":7,"open_requests":1,"window_labels":3}},"response_rate":0.8333333333333334,"label_latency_median":9.5367431640625e-7,"label_latency_p95":120.00000095367432,"labellers":{"a":{"labels":10,"agreement":null,"latency":9.5367431640625e-7}},"started_at":1767225600.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"evidence_at":1767225960.0,"waiting_since":1767226020.0,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225900.0,"error":0.1634277862765631,"lower":3.5925936455819106e-6,"upper":0.24876204687764422,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767225960.0,"error":0.12222780704506964,"lower":0.0,"upper":0.2922357513112089,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767226020.0,"error":0.17563265468671957,"lower":0.0007480666080773965,"upper":0.44454938297560664,"confidence":0.265,"breached":false,"verification_yield":1.0}]}'
leadline:{photos}:bodies:
  hash:
    6a3d247d4ea5ed271489f826a9b36: '["föto 6/1",1798320731.631,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
    81c53aade4f791912571491f60952: '["föto 8/0",1798320734.061,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
    fc211f0a951302230e3c7f7c6508d: '["föto 8/1",1798320734.061,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
leadline:{photos}:core:
  hash:
    core: '{"classes":["cat","dog","fox"],"started_at":1767225600.0,"saved_at":1767225960.0,"format":2,"error_limit":null,"round":6,"accounts":{"audit":{"requests_total":1,"credit":0.0,"period_length":86400.0,"period_start":1767225600.0,"spent":1,"forfeited":0.0,"recent_traffic":11.979193165488036,"recent_seconds":359.375794964641}},"pending":{"counts":{"1767225660.0":[2,2,600000],"1767225720.0":[2,2,600000],"1767225780.0":[2,2,600000],"1767225840.0":[2,2,600000],"1767225900.0":[2,2,600000]},"rank_limit":108802114795789},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0]],"evidence_at":null},"rollouts":{"shares":{"":1.0},"serving":[""],"restarts":[]},"clock":{"jump":0.0,"trusted_at":0.0,"paused_until":0.0,"accounts":{},"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"predictions_total":12,"resent_predictions_total":0,"labels_total":{},"verified_positives":0,"verified_positives_total":0,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"waiting_since":1767225660.0,"ids_repeated_at":null}'
leadline:{photos}:gate:
  hash:
    offset:4fb6d08a96c548b6ad423861ccc3166f/0: '110'
    offset:749b0824c49c4aebb799f1b501fc8c04/0: '24'
    rank_limit: '172436105105050'
    round: '6'
leadline:{photos}:half:call-1:
  hash:
    data: '{"instances":[[1]]}'
    side: request
leadline:{photos}:history:
  hash:
    1767225600.000-1767229200.000: '{"bounds":[1767225600.0,1767229200.0],"counts":[12,12,3600000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0]}'
leadline:{photos}:history:expiries:
  zset:
    1767225600.000-1767229200.000: 1801789200.0
leadline:{photos}:latest_tasks:
  hash:
    a429814baa4259075d7b: '"a429814baa4259075d7bd514bd96819b76db9260"'
leadline:{photos}:latest_tasks:expiries:
  zset:
    a429814baa4259075d7b: 1775016060.0
leadline:{photos}:ledger:
  hash:
    a429814baa4259075d7bd514bd96819b76db9260: '{"key":"a429814baa4259075d7bd514bd96819b76db9260","record":["föto 0/1",1798320718.853,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767240060.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,0,2.0000000005924115],"target":null,"labelled_at":null}'
leadline:{photos}:requests:
  hash:
    photos:a429814baa4259075d7bd514bd96819b76db9260:1: '{"request_id":"photos:a429814baa4259075d7bd514bd96819b76db9260:1","id":"föto 0/1","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T04:01:00Z"}'
leadline:{photos}:revision:
  string: '8'
leadline:{photos}:rounds:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":false,"counts":[2,2,600000],"summary":[2,1,0.36252466627497093,3.8739971713909427e-19,2.0,0.725049333580007,0.4622010652343838,0.01768326927609955],"level_set":0.0,"strata":[{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[0,0,0],"pool":[2.0,0.0,0.0,0.0,0.0,0.7250493325499419,0.0,0.0,0.0,0.0,0.0,0.0,0.4622010652343838,4.0,2.0,0.6,0.0353665385521991],"pool_size":2,"slices":{"packed_classes":"AAAAAAAAAEByPGmomjPnPyXq1sazlN0/6FoUAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQJhQjOB4794/Q9hxMXh11z/oWhQAAAAQQAAAAAAAAABAmFCM4Hjvzj9uFP+IeDLLP+haFAAAABBA","versions":{"(missing)":[2.0,0.7250493325499419,0.4622010652343838,4.000000001184823]},"segments":{}}}],"rows":[{"task":"a429814baa4259075d7bd514bd96819b76db9260","stratum":0,"weight":2.0000000005924115,"forecast":0.36252466565255653,"timestamp":1798320718.853,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null}]}'
leadline:{photos}:seen:
  hash:
    '1': '[1767225660.0,["a429814baa4259075d7bd514bd968","964cde65f8afb0d07db1fe4249f50"]]'
    '2': '[1767225720.0,["a337cc88d3c8dab26b03328dcbb34","de7cfabf607e4408c286eee663d60"]]'
    '3': '[1767225780.0,["99638368c4f3d03d1153f3a040cd6","c4de20f2f068f2a7b8e478c2c62f5"]]'
    '4': '[1767225840.0,["24d577960b5aae0c73e3bec95a0ad","cbe5cf45b3dd41d65de6e4927c9d1"]]'
    '5': '[1767225900.0,["1e2fc0643433c0f79c4bd6c3d750e","731cdf591349460af7a77db983f2a"]]'
    '6': '[1767225960.0,["b99bfe13fe7061fa7ec2751b82cf1","9a5eda654463969f163a0eb2530b6"]]'
leadline:{photos}:strata:
  hash:
    1767225600.000-1767226500.000/e6c923b4: '{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[12,12,3600000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null}'
leadline:{photos}:tally:
  hash:
    arrivals: '6'
    doubt: '1800000'
    doubt@1798320720.0: '1800000'
    predictions: '6'
    predictions@1798320720.0: '6'
    scored: '6'
    scored@1798320720.0: '6'
leadline:{photos}:uniform:
  zset:
    6a3d247d4ea5ed271489f826a9b36: 160851340867366.0
    81c53aade4f791912571491f60952: 166520257421523.0
    fc211f0a951302230e3c7f7c6508d: 172436105105050.0
leadline:{photos}:views:
  hash:
    report: '{"model":"photos","updated_at":1767225960.0,"fresh_until":1767226140.0,"failure":null,"error":null,"lower":null,"upper":null,"audit":null,"confidence":0.3,"level_set":0.0,"error_limit":null,"breached":null,"contradicted":false,"verification_yield":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"window_predictions":12,"predictions_total":12,"resent_predictions_total":0,"verified_positives_total":0,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{},"spending":{"audit":{"budget":1.0,"budget_left":0,"requests_total":1,"open_requests":1,"window_labels":0},"verify":{"budget":0.0,"budget_left":0,"requests_total":0,"open_requests":0,"window_labels":0}},"response_rate":null,"label_latency_median":null,"label_latency_p95":null,"labellers":{},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"evidence_at":null,"waiting_since":1767225660.0,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null}]}'
leadline:{photos}:waiting:
  hash:
    1e2fc0643433c0f79c4bd6c3d750e: '[74434011784940,1767225840.0,["föto 4/0",1798320724.551,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
    24d577960b5aae0c73e3bec95a0ad: '[88458281783484,1767225780.0,["föto 3/1",1798320722.056,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]]'
    b99bfe13fe7061fa7ec2751b82cf1: '[108802114795789,1767225900.0,["föto 5/0",1798320726.776,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
