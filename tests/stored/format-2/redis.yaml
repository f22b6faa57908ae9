leadline:format:
  string: '2'
leadline:{_unrouted}:counters:
  hash:
    dead_letters:missing_field: '1'
leadline:{_unrouted}:gate:
  hash:
    offset:5c83e83c8ff74e079b3e0376f6948851/0: '24'
    offset:a521eb47153941da9835963182a0685c/0: '110'
leadline:{mail}:archive:
  hash:
    26888fab592ce857e30f8563f46d719b76db9260: '{"key":"26888fab592ce857e30f8563f46d719b76db9260","record":["p27",1798353373.256,0,0.27,[],"7",{"length":6},{"text":"t27"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,1,3.003048062294314],"target":1,"labelled_at":null}'
    3772104e3bcd9721224526edfbe5e19b76db9260: '{"key":"3772104e3bcd9721224526edfbe5e19b76db9260","record":["p0",1798353373.255,0,0.0,[],"7",{"length":0},{"text":"t0"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,2,5.311192065589632],"target":1,"labelled_at":null}'
    6894dd56b20fc1cbffc2daa15bb4019b76db9260: '{"key":"6894dd56b20fc1cbffc2daa15bb4019b76db9260","record":["p18",1798353373.255,0,0.18,[],"7",{"length":4},{"text":"t18"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,0,3.180393210671497],"target":1,"labelled_at":null}'
    6f5e903f662cc94fa026dbb0c853619b76db9260: '{"key":"6f5e903f662cc94fa026dbb0c853619b76db9260","record":["p81",1798353373.256,1,0.18999999999999995,[],"7",{"length":4},{"text":"t81"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
    c96e2cf9f61b1a637279eea2aaa0d19b76dc7cc0: '{"key":"c96e2cf9f61b1a637279eea2aaa0d19b76dc7cc0","record":["p72",1798353373.256,1,0.28,[],"7",{"length":2},{"text":"t72"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"skipped","annotations":[[null,1798353377.453,"a","human"]],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
leadline:{mail}:archive:expiries:
  zset:
    26888fab592ce857e30f8563f46d719b76db9260: 1775001660.0
    3772104e3bcd9721224526edfbe5e19b76db9260: 1775001660.0
    6894dd56b20fc1cbffc2daa15bb4019b76db9260: 1775001660.0
    6f5e903f662cc94fa026dbb0c853619b76db9260: 1775001660.0
    c96e2cf9f61b1a637279eea2aaa0d19b76dc7cc0: 1775001720.0
leadline:{mail}:backlog:
  hash:
    4039a1cb6ad01e919e58e4c751bfa: '["p172",1798353374.034,1,0.28,[],"7",{"length":4},{"text":"t172"},false]'
    4161dc9b2935a7c1805d336060aa6: '["p581",1798353381.19,1,0.18999999999999995,[],"7",{"length":0},{"text":"t581"},false]'
    813e5bfce914b5e5565e70209b149: '["p472",1798353378.664,1,0.28,[],"7",{"length":3},{"text":"t472"},false]'
    cbddf9ed0cefe4454af6c8147c3e4: '["p663",1798353385.999,1,0.37,[],"7",{"length":5},{"text":"t663"},false]'
leadline:{mail}:bodies:
  hash:
    11c6b4c14e051b67beccb23c58f4d: '["p818",1798353388.473,0,0.18,[],"7",{"length":6},{"text":"t818"},false]'
    211c63e7f9b81a21b5605c5bb3bad: '["p881",1798353388.473,1,0.18999999999999995,[],"7",{"length":6},{"text":"t881"},false]'
    2a761642e98b0dd3fa27eac429c5d: '["p809",1798353388.473,0,0.09,[],"7",{"length":4},{"text":"t809"},false]'
    786167795af2284c1be197e415f16: '["p845",1798353388.473,0,0.45,[],"7",{"length":5},{"text":"t845"},false]'
    7bb4355663e6daf297ba4c50bd383: '["p800",1798353388.473,0,0.0,[],"7",{"length":2},{"text":"t800"},false]'
    92083feac9f3fc49d4bfdf68883ea: '["p872",1798353388.473,1,0.28,[],"7",{"length":4},{"text":"t872"},false]'
    a6d598f537aae52b8adc3875bbc5f: '["p854",1798353388.473,1,0.45999999999999996,[],"7",{"length":0},{"text":"t854"},false]'
    c8d96363e078388a843abc2a4c3b9: '["p863",1798353388.473,1,0.37,[],"7",{"length":2},{"text":"t863"},false]'
leadline:{mail}:core:
  hash:
    core: '{"classes":["ham","spam"],"started_at":1767225600.0,"saved_at":1767226020.0,"format":2,"error_limit":0.2,"round":7,"accounts":{"audit":{"requests_total":21,"credit":0.0,"period_length":null,"period_start":0.0,"spent":21,"forfeited":0.0,"recent_traffic":0.0,"recent_seconds":0.0},"verify":{"requests_total":7,"credit":0.0,"period_length":null,"period_start":0.0,"spent":7,"forfeited":0.0,"recent_traffic":0.0,"recent_seconds":0.0}},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.7096867457766058,1.2748196071518616,0.4830208951100928],0.0],[false,[0.6924786306998955,1.1844703241086068,0.39148459805045155],0.0]],"evidence_at":1767225960.0},"rollouts":{"shares":{"7":1.0},"serving":["7"],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"predictions_total":70,"resent_predictions_total":0,"labels_total":{"skipped":3,"accepted":14,"late":3,"corrected":1,"duplicate":1},"verified_positives":3,"verified_positives_total":3,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"waiting_since":1767226020.0,"ids_repeated_at":null}'
leadline:{mail}:counters:
  hash:
    stale: '1'
leadline:{mail}:early_labels:
  hash:
    '1': '[[0,1798353384.924,"",null,"never predicted","human"],1767225960.0000029]'
leadline:{mail}:gate:
  hash:
    offset:5c83e83c8ff74e079b3e0376f6948851/0: '24'
    offset:a521eb47153941da9835963182a0685c/0: '110'
    offset:erasures: '1'
    rank_limit: '97911511459880'
    round: '8'
    top_limit: '-0.45000000000000001'
leadline:{mail}:history:
  hash:
    1767225600.000-1767225660.000: '{"bounds":[1767225600.0,1767225660.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,0.0,11.494633338555442,0.0,2.798354309154058,0.0,0.0,0.0,0.0,0.0,0.10919732704322813,4.1494348469204,34.835954303043245,10.0,2.6500000000000004,0.5623756244666462]}'
    1767225660.000-1767225720.000: '{"bounds":[1767225660.0,1767225720.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,10.459088967326135,10.459088967326135,3.6042401741260783,-3.0087054510444275,3.1777646838145714,2.13486219731947,-2.1268292109996043,2.2330092389613174,0.06722017836336035,5.165678365218814,33.48324496423796,10.0,2.6500000000000004,0.28846006707370003]}'
    1767225720.000-1767225780.000: '{"bounds":[1767225720.0,1767225780.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,11.282867505278901,11.282867505278901,2.9327364997072247,-2.8457474185386946,3.392468396841287,2.133079395262733,-1.9174053445909132,2.245873595372052,0.1278991572745457,4.223213133102556,34.93191026670051,10.0,2.6500000000000004,0.5725867366204865]}'
    1767225780.000-1767225840.000: '{"bounds":[1767225780.0,1767225840.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,10.095476201317872,10.095476201317872,3.371502813462806,-3.329414060163253,3.917052122724357,2.1023614630207748,-2.313582775093499,2.7052191091625404,0.06384474095465029,5.0101891680464075,33.48091214534207,10.0,2.6500000000000004,0.3215362639401043]}'
    1767225840.000-1767225900.000: '{"bounds":[1767225840.0,1767225900.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,7.862136837550519,5.395116903464848,1.8433370315726927,-1.3976266105798076,0.977160113147934,1.2585376495777585,-0.8793874279133013,0.614763024968287,0.11033098266198414,2.637708442480972,40.256745134112194,10.0,2.6500000000000004,0.46084512684799706]}'
    1767225900.000-1767225960.000: '{"bounds":[1767225900.0,1767225960.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,8.270014405570222,8.270014405570222,1.8290617200736947,0.8121826389999227,9.02662442398033,1.8949318733616067,0.7062936744548576,5.90271019620569,0.22413348543643447,2.462256562441988,38.52966754768344,10.0,2.6500000000000004,0.861040893193441]}'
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
  - 211c63e7f9b81a21b5605c5bb3bad
  - 92083feac9f3fc49d4bfdf68883ea
  - a6d598f537aae52b8adc3875bbc5f
leadline:{mail}:inbox:
  list:
  - '{"label":[0,1798353389.556,"a","mail:ea7e883b2aac6593a30c4a812861219b76e110a0:1",null,"human"]}'
  - '{"erase":["p809"]}'
leadline:{mail}:latest_tasks:
  hash:
    178bc3b1c51ee299721e: '"178bc3b1c51ee299721e169b6c6c319b76de5180"'
    18bca19ddfeac7abcaf0: '"18bca19ddfeac7abcaf04f72bb0bc19b76df3be0"'
    1a03c5cc5322590aafda: '"1a03c5cc5322590aafdac8c357f9e19b76e02640"'
    1fdbea77243c5d1b822b: '"1fdbea77243c5d1b822b0f1cde03919b76dd6720"'
    228eec2ec76b7a56acb0: '"228eec2ec76b7a56acb0be99f38c319b76e02640"'
    26403261b852c662d549: '"26403261b852c662d54934b3ccb8e19b76dd6720"'
    26888fab592ce857e30f: '"26888fab592ce857e30f8563f46d719b76db9260"'
    26c927292d1c975bf2a1: '"26c927292d1c975bf2a1b5b8d27f619b76e110a0"'
    2919be5bd64b517a0804: '"2919be5bd64b517a0804b0252c33219b76df3be0"'
    2c8f3cf6ff1c516bc21b: '"2c8f3cf6ff1c516bc21b1d696b8de19b76e02640"'
    3772104e3bcd97212245: '"3772104e3bcd9721224526edfbe5e19b76db9260"'
    44a792ddf7960bedf74c: '"44a792ddf7960bedf74ceab18727019b76dd6720"'
    462ce2349b1847e2162d: '"462ce2349b1847e2162d9aa953a1919b76df3be0"'
    4dcd3f187d11b1409ef2: '"4dcd3f187d11b1409ef2690d8491919b76dc7cc0"'
    5706d1c7d41aabc0d159: '"5706d1c7d41aabc0d1597a94655df19b76dc7cc0"'
    6433dc7c4ebcf523b9e5: '"6433dc7c4ebcf523b9e543b11779c19b76de5180"'
    6894dd56b20fc1cbffc2: '"6894dd56b20fc1cbffc2daa15bb4019b76db9260"'
    6f5e903f662cc94fa026: '"6f5e903f662cc94fa026dbb0c853619b76db9260"'
    7531b8b2166c29770d77: '"7531b8b2166c29770d773c627033319b76de5180"'
    8528df2c5e2340f7bf00: '"8528df2c5e2340f7bf007a144598619b76dc7cc0"'
    bded3feddf1f6cf550b9: '"bded3feddf1f6cf550b93cf4a9b1819b76de5180"'
    bf09d365b1ee87eaf080: '"bf09d365b1ee87eaf080e896a72e119b76dd6720"'
    c6eca14bcf40c1e25aa7: '"c6eca14bcf40c1e25aa7245b3b0fa19b76df3be0"'
    c96e2cf9f61b1a637279: '"c96e2cf9f61b1a637279eea2aaa0d19b76dc7cc0"'
    ea7e883b2aac6593a30c: '"ea7e883b2aac6593a30c4a812861219b76e110a0"'
    ee150abbe0f09d7a587c: '"ee150abbe0f09d7a587c1be9ba12d19b76e02640"'
    fc1ffcb916b7a9552721: '"fc1ffcb916b7a9552721567034e0019b76e110a0"'
leadline:{mail}:latest_tasks:expiries:
  zset:
    178bc3b1c51ee299721e: 1775001960.0
    18bca19ddfeac7abcaf0: 1775002020.0
    1a03c5cc5322590aafda: 1775002080.0
    1fdbea77243c5d1b822b: 1775001900.0
    228eec2ec76b7a56acb0: 1775002080.0
    26403261b852c662d549: 1775001900.0
    26888fab592ce857e30f: 1775001780.0
    26c927292d1c975bf2a1: 1775002140.0
    2919be5bd64b517a0804: 1775002020.0
    2c8f3cf6ff1c516bc21b: 1775002080.0
    3772104e3bcd97212245: 1775001780.0
    44a792ddf7960bedf74c: 1775001900.0
    462ce2349b1847e2162d: 1775002020.0
    4dcd3f187d11b1409ef2: 1775001840.0
    5706d1c7d41aabc0d159: 1775001840.0
    6433dc7c4ebcf523b9e5: 1775001960.0
    6894dd56b20fc1cbffc2: 1775001780.0
    6f5e903f662cc94fa026: 1775001780.0
    7531b8b2166c29770d77: 1775001960.0
    8528df2c5e2340f7bf00: 1775001840.0
    bded3feddf1f6cf550b9: 1775001960.0
    bf09d365b1ee87eaf080: 1775001900.0
    c6eca14bcf40c1e25aa7: 1775002020.0
    c96e2cf9f61b1a637279: 1775001840.0
    ea7e883b2aac6593a30c: 1775002140.0
    ee150abbe0f09d7a587c: 1775002080.0
    fc1ffcb916b7a9552721: 1775002140.0
leadline:{mail}:ledger:
  hash:
    178bc3b1c51ee299721e169b6c6c319b76de5180: '{"key":"178bc3b1c51ee299721e169b6c6c319b76de5180","record":["p381",1798353376.158,1,0.18999999999999995,[],"7",{"length":3},{"text":"t381"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798353377.454,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001}'
    18bca19ddfeac7abcaf04f72bb0bc19b76df3be0: '{"key":"18bca19ddfeac7abcaf04f72bb0bc19b76df3be0","record":["p463",1798353378.664,1,0.37,[],"7",{"length":1},{"text":"t463"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"skipped","annotations":[[null,1798353379.945,"a","human"]],"latency":null}],"unrequested":[],"drawn":[5,1,2.4670199340856724],"target":1,"labelled_at":null}'
    1a03c5cc5322590aafdac8c357f9e19b76e02640: '{"key":"1a03c5cc5322590aafdac8c357f9e19b76e02640","record":["p509",1798353381.19,0,0.09,[],"7",{"length":5},{"text":"t509"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798353383.692,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[6,1,2.876393720004248],"target":1,"labelled_at":1767225960.000001}'
    1fdbea77243c5d1b822b0f1cde03919b76dd6720: '{"key":"1fdbea77243c5d1b822b0f1cde03919b76dd6720","record":["p263",1798353375.054,1,0.37,[],"7",{"length":4},{"text":"t263"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798353377.454,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,0,2.947620322997265],"target":1,"labelled_at":1767225840.000001}'
    228eec2ec76b7a56acb0be99f38c319b76e02640: '{"key":"228eec2ec76b7a56acb0be99f38c319b76e02640","record":["p272",1798353375.054,1,0.28,[],"7",{"length":6},{"text":"t272"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"skipped","annotations":[[null,1798353382.455,"a","human"]],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
    26403261b852c662d54934b3ccb8e19b76dd6720: '{"key":"26403261b852c662d54934b3ccb8e19b76dd6720","record":["p245",1798353375.054,0,0.45,[],"7",{"length":0},{"text":"t245"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798353377.454,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,1,2.913599008129811],"target":1,"labelled_at":1767225840.000001}'
    26c927292d1c975bf2a1b5b8d27f619b76e110a0: '{"key":"26c927292d1c975bf2a1b5b8d27f619b76e110a0","record":["p572",1798353381.19,1,0.28,[],"7",{"length":5},{"text":"t572"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
    2919be5bd64b517a0804b0252c33219b76df3be0: '{"key":"2919be5bd64b517a0804b0252c33219b76df3be0","record":["p454",1798353378.664,1,0.45999999999999996,[],"7",{"length":6},{"text":"t454"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798353379.945,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[5,0,2.6751491842640607],"target":1,"labelled_at":1767225900.000001}'
    2c8f3cf6ff1c516bc21b1d696b8de19b76e02640: '{"key":"2c8f3cf6ff1c516bc21b1d696b8de19b76e02640","record":["p527",1798353381.19,0,0.27,[],"7",{"length":2},{"text":"t527"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[1,1798353383.692,"a","human"]],"latency":9.5367431640625e-7},{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[6,2,3.0862381480481025],"target":1,"labelled_at":1767225960.000001}'
    44a792ddf7960bedf74ceab18727019b76dd6720: '{"key":"44a792ddf7960bedf74ceab18727019b76dd6720","record":["p200",1798353375.054,0,0.0,[],"7",{"length":4},{"text":"t200"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798353377.454,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,2,5.421648174151826],"target":1,"labelled_at":1767225840.000001}'
    462ce2349b1847e2162d9aa953a1919b76df3be0: '{"key":"462ce2349b1847e2162d9aa953a1919b76df3be0","record":["p436",1798353378.664,0,0.36,[],"7",{"length":2},{"text":"t436"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[0,1798353379.945,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[5,2,2.719967719200787],"target":1,"labelled_at":1767225900.000001}'
    4dcd3f187d11b1409ef2690d8491919b76dc7cc0: '{"key":"4dcd3f187d11b1409ef2690d8491919b76dc7cc0","record":["p109",1798353374.033,0,0.09,[],"7",{"length":4},{"text":"t109"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798353377.454,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,1,3.832626844661901],"target":1,"labelled_at":1767225840.000001}'
    5706d1c7d41aabc0d1597a94655df19b76dc7cc0: '{"key":"5706d1c7d41aabc0d1597a94655df19b76dc7cc0","record":["p181",1798353374.034,1,0.18999999999999995,[],"7",{"length":6},{"text":"t181"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798353377.454,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,0,3.415864389841889],"target":1,"labelled_at":1767225840.000001}'
    6433dc7c4ebcf523b9e543b11779c19b76de5180: '{"key":"6433dc7c4ebcf523b9e543b11779c19b76de5180","record":["p336",1798353376.157,0,0.36,[],"7",{"length":0},{"text":"t336"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798353377.453,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,2,3.166001292907624],"target":1,"labelled_at":1767225840.000001}'
    7531b8b2166c29770d773c627033319b76de5180: '{"key":"7531b8b2166c29770d773c627033319b76de5180","record":["p363",1798353376.157,1,0.37,[],"7",{"length":6},{"text":"t363"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798353377.454,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,0,3.158724086173616],"target":1,"labelled_at":1767225840.000001}'
    8528df2c5e2340f7bf007a144598619b76dc7cc0: '{"key":"8528df2c5e2340f7bf007a144598619b76dc7cc0","record":["p136",1798353374.033,0,0.36,[],"7",{"length":3},{"text":"t136"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798353377.454,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,2,3.210597732822344],"target":1,"labelled_at":1767225840.000001}'
    bded3feddf1f6cf550b93cf4a9b1819b76de5180: '{"key":"bded3feddf1f6cf550b93cf4a9b1819b76de5180","record":["p309",1798353376.157,0,0.09,[],"7",{"length":1},{"text":"t309"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798353377.454,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,1,3.7707508222366326],"target":1,"labelled_at":1767225840.000001}'
    bf09d365b1ee87eaf080e896a72e119b76dd6720: '{"key":"bf09d365b1ee87eaf080e896a72e119b76dd6720","record":["p281",1798353375.054,1,0.18999999999999995,[],"7",{"length":1},{"text":"t281"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798353377.454,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001}'
    c6eca14bcf40c1e25aa7245b3b0fa19b76df3be0: '{"key":"c6eca14bcf40c1e25aa7245b3b0fa19b76df3be0","record":["p481",1798353378.664,1,0.18999999999999995,[],"7",{"length":5},{"text":"t481"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798353379.945,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225900.000001}'
    ea7e883b2aac6593a30c4a812861219b76e110a0: '{"key":"ea7e883b2aac6593a30c4a812861219b76e110a0","record":["p627",1798353385.998,0,0.27,[],"7",{"length":4},{"text":"t627"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[7,1,4.133730918594641],"target":1,"labelled_at":null}'
    ee150abbe0f09d7a587c1be9ba12d19b76e02640: '{"key":"ee150abbe0f09d7a587c1be9ba12d19b76e02640","record":["p545",1798353381.19,0,0.45,[],"7",{"length":6},{"text":"t545"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798353382.455,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[6,0,2.307382537517871],"target":1,"labelled_at":1767225960.000001}'
    fc1ffcb916b7a9552721567034e0019b76e110a0: '{"key":"fc1ffcb916b7a9552721567034e0019b76e110a0","record":["p681",1798353385.999,1,0.18999999999999995,[],"7",{"length":2},{"text":"t681"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[7,0,4.198942549658383],"target":1,"labelled_at":null}'
leadline:{mail}:notes:
  hash:
    export:mail:26c927292d1c975bf2a1b5b8d27f619b76e110a0:1: '1'
    export:mail:2c8f3cf6ff1c516bc21b1d696b8de19b76e02640:2: '1'
    export:mail:ea7e883b2aac6593a30c4a812861219b76e110a0:1: '1'
    export:mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: '1'
    import:fc1ffcb916b7a9552721567034e0019b76e110a0: '[[1,1,null,1767226020.0]]'
    label-studio:2026-01-01T00:00:00Z:mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: '{"request_id":"mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1","expires_at":1767226140.0,"task":1,"add_after":0.0,"sent":null,"was_labelled":false}'
    review:mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: reviewer
leadline:{mail}:notes:expiries:
  zset:
    export:mail:26c927292d1c975bf2a1b5b8d27f619b76e110a0:1: 1767226140.0
    export:mail:2c8f3cf6ff1c516bc21b1d696b8de19b76e02640:2: 1767226140.0
    export:mail:ea7e883b2aac6593a30c4a812861219b76e110a0:1: 1767226140.0
    export:mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: 1767226140.0
    import:fc1ffcb916b7a9552721567034e0019b76e110a0: 1775002020.0
    label-studio:2026-01-01T00:00:00Z:mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: 1767226740.0
    review:mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: 1767226140.0
leadline:{mail}:outbox:
  hash:
    mail:26c927292d1c975bf2a1b5b8d27f619b76e110a0:1: '["mail:26c927292d1c975bf2a1b5b8d27f619b76e110a0:1","verify","p572",1767226020.0]'
    mail:2c8f3cf6ff1c516bc21b1d696b8de19b76e02640:2: '["mail:2c8f3cf6ff1c516bc21b1d696b8de19b76e02640:2","audit","p527",1767226020.0]'
    mail:ea7e883b2aac6593a30c4a812861219b76e110a0:1: '["mail:ea7e883b2aac6593a30c4a812861219b76e110a0:1","audit","p627",1767226020.0]'
    mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: '["mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1","audit","p681",1767226020.0]'
leadline:{mail}:requests:
  hash:
    mail:26c927292d1c975bf2a1b5b8d27f619b76e110a0:1: '{"request_id":"mail:26c927292d1c975bf2a1b5b8d27f619b76e110a0:1","id":"p572","model":"mail","classes":["ham","spam"],"payload":{"text":"t572"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:2c8f3cf6ff1c516bc21b1d696b8de19b76e02640:2: '{"request_id":"mail:2c8f3cf6ff1c516bc21b1d696b8de19b76e02640:2","id":"p527","model":"mail","classes":["ham","spam"],"payload":{"text":"t527"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:ea7e883b2aac6593a30c4a812861219b76e110a0:1: '{"request_id":"mail:ea7e883b2aac6593a30c4a812861219b76e110a0:1","id":"p627","model":"mail","classes":["ham","spam"],"payload":{"text":"t627"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1: '{"request_id":"mail:fc1ffcb916b7a9552721567034e0019b76e110a0:1","id":"p681","model":"mail","classes":["ham","spam"],"payload":{"text":"t681"},"expires_at":"2026-01-01T00:09:00Z"}'
leadline:{mail}:revision:
  string: '19'
leadline:{mail}:rounds:
  hash:
    '3': '{"number":3,"end":1767225780.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.29327364997072247,0.019184873591181855,2.0959146160020308,0.8166246553850672,1.0229226090283459,0.057258673662048655],"level_set":0.0,"strata":[{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.9327364997072247,0.0,0.0,0.0,0.0,0.0,0.1278991572745457,4.223213133102556,34.93191026670051,10.0,2.6500000000000004,0.5725867366204865],"pool_size":6,"slices":null}],"rows":[{"task":"1fdbea77243c5d1b822b0f1cde03919b76dd6720","stratum":0,"weight":2.947620322997265,"forecast":0.4105862064315496,"timestamp":1798353375.054,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"4"},"label":1},{"task":"26403261b852c662d54934b3ccb8e19b76dd6720","stratum":0,"weight":2.913599008129811,"forecast":0.4671339770883826,"timestamp":1798353375.054,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"0"},"label":0},{"task":"44a792ddf7960bedf74ceab18727019b76dd6720","stratum":0,"weight":5.421648174151826,"forecast":0.05062189042784936,"timestamp":1798353375.054,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"4"},"label":0}]}'
    '4': '{"number":4,"end":1767225840.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3371502813462806,0.009576711143197542,2.008854728720524,0.8737103249449281,1.267316174574136,0.03215362639401043],"level_set":0.0,"strata":[{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.371502813462806,0.0,0.0,0.0,0.0,0.0,0.06384474095465029,5.0101891680464075,33.48091214534207,10.0,2.6500000000000004,0.3215362639401043],"pool_size":6,"slices":null}],"rows":[{"task":"7531b8b2166c29770d773c627033319b76de5180","stratum":0,"weight":3.158724086173616,"forecast":0.4156442750913769,"timestamp":1798353376.157,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1},{"task":"bded3feddf1f6cf550b93cf4a9b1819b76de5180","stratum":0,"weight":3.7707508222366326,"forecast":0.19233686333431696,"timestamp":1798353376.157,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0},{"task":"6433dc7c4ebcf523b9e543b11779c19b76de5180","stratum":0,"weight":3.166001292907624,"forecast":0.4078501466440599,"timestamp":1798353376.157,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"0"},"label":0}]}'
    '5': '{"number":5,"end":1767225900.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.18433370315726927,0.01654964739929762,2.4154047080467316,0.5715446538637622,0.588723545602917,0.046084512684799704],"level_set":0.0,"strata":[{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.8433370315726927,0.0,0.0,0.0,0.0,0.0,0.11033098266198414,2.637708442480972,40.256745134112194,10.0,2.6500000000000004,0.46084512684799706],"pool_size":6,"slices":null}],"rows":[{"task":"2919be5bd64b517a0804b0252c33219b76df3be0","stratum":0,"weight":2.6751491842640607,"forecast":0.26701535681576904,"timestamp":1798353378.664,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1},{"task":"18bca19ddfeac7abcaf04f72bb0bc19b76df3be0","stratum":0,"weight":2.4670199340856724,"forecast":0.3861235209107922,"timestamp":1798353378.664,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"1"},"label":null},{"task":"462ce2349b1847e2162d9aa953a1919b76df3be0","stratum":0,"weight":2.719967719200787,"forecast":0.25122382585073744,"timestamp":1798353378.664,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"2"},"label":0}]}'
    '6': '{"number":6,"end":1767225960.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.18290617200736947,0.03362002281546517,2.311780052861006,0.797164307530747,0.5277287522815635,0.0861040893193441],"level_set":0.16666666666666666,"strata":[{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.8290617200736947,0.0,0.0,0.0,0.0,0.0,0.22413348543643447,2.462256562441988,38.52966754768344,10.0,2.6500000000000004,0.861040893193441],"pool_size":6,"slices":null}],"rows":[{"task":"ee150abbe0f09d7a587c1be9ba12d19b76e02640","stratum":0,"weight":2.307382537517871,"forecast":0.575807070398972,"timestamp":1798353381.19,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"6"},"label":0},{"task":"1a03c5cc5322590aafdac8c357f9e19b76e02640","stratum":0,"weight":2.876393720004248,"forecast":0.1759089347499816,"timestamp":1798353381.19,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"5"},"label":0},{"task":"2c8f3cf6ff1c516bc21b1d696b8de19b76e02640","stratum":0,"weight":3.0862381480481025,"forecast":0.14239503030598094,"timestamp":1798353381.19,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"2"},"label":1}]}'
    '7': '{"number":7,"end":1767226020.0,"restart":false,"admitted":false,"counts":[10,10,2650000],"summary":[6,2,0.1444169890726839,0.013072362403864663,3.5177386508955917,0.7401901674459921,1.049920352488884,0.029560430150562787],"level_set":0.0,"strata":[{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.444169890726839,0.0,0.0,0.0,0.0,0.0,0.08714908269243109,3.740183572512662,58.62897751492653,10.0,2.6500000000000004,0.2956043015056279],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkA3W2soFM3hP3RhQzyaIP8/E8jKeX1PU0CrqqqqqqoKQL7p5Z2Paew/VqDLDjpS+z/7by7+Mf4rQKuqqqqqqgpAvunlnY9p7D9WoMsOOlL7P/tvLv4x/itAq6qqqqqqGkA3W2soFM3hP3RhQzyaIP8/E8jKeX1PU0A=","versions":{"7":[10.0,1.4441698907268392,3.6530344898202314,115.86305014805151]},"segments":{"length":{"0":[3.3333333333333335,0.6757285341425813,1.36310431618309,22.048133780233666],"2":[3.3333333333333335,0.44910379542379475,1.367746270025331,17.317008716941668],"4":[1.6666666666666667,0.306088363573741,0.7830388566019286,6.889551530991069],"5":[1.6666666666666667,0.013249197586722081,0.1391450470098817,19.310508358008587]}}}}],"rows":[{"task":"fc1ffcb916b7a9552721567034e0019b76e110a0","stratum":0,"weight":4.198942549658383,"forecast":0.1750340791632764,"timestamp":1798353385.999,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"2"},"label":null},{"task":"ea7e883b2aac6593a30c4a812861219b76e110a0","stratum":0,"weight":4.133730918594641,"forecast":0.18365301814424456,"timestamp":1798353385.998,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null}]}'
leadline:{mail}:sample:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.2798354309154058,0.016379599056484218,2.0901572581825945,0.7249976124219841,1.010130394843836,0.05623756244666462],"level_set":0.0,"strata":[{"name":"1767225600.000-1767225660.000/39287979","bounds":[1767225600.0,1767225660.0],"period":[1767225600.0,1767225660.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.798354309154058,0.0,0.0,0.0,0.0,0.0,0.10919732704322813,4.1494348469204,34.835954303043245,10.0,2.6500000000000004,0.5623756244666462],"pool_size":6,"slices":null}],"rows":[{"task":"6894dd56b20fc1cbffc2daa15bb4019b76db9260","stratum":0,"weight":3.180393210671497,"forecast":0.27214335116133653,"timestamp":1798353373.255,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null},{"task":"26888fab592ce857e30f8563f46d719b76db9260","stratum":0,"weight":3.003048062294314,"forecast":0.3518413336523859,"timestamp":1798353373.256,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"6"},"label":null},{"task":"3772104e3bcd9721224526edfbe5e19b76db9260","stratum":0,"weight":5.311192065589632,"forecast":0.05318416543549874,"timestamp":1798353373.255,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"0"},"label":null}]}'
    '2': '{"number":2,"end":1767225720.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3604240174126078,0.010083026754504051,2.0089946978542774,0.8993044958764189,1.3063997032753394,0.028846006707370003],"level_set":0.0,"strata":[{"name":"1767225660.000-1767225720.000/39287979","bounds":[1767225660.0,1767225720.0],"period":[1767225660.0,1767225720.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.6042401741260783,0.0,0.0,0.0,0.0,0.0,0.06722017836336035,5.165678365218814,33.48324496423796,10.0,2.6500000000000004,0.28846006707370003],"pool_size":6,"slices":null}],"rows":[{"task":"5706d1c7d41aabc0d1597a94655df19b76dc7cc0","stratum":0,"weight":3.415864389841889,"forecast":0.2902216143782053,"timestamp":1798353374.034,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1},{"task":"4dcd3f187d11b1409ef2690d8491919b76dc7cc0","stratum":0,"weight":3.832626844661901,"forecast":0.18935250988506214,"timestamp":1798353374.033,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"4"},"label":0},{"task":"8528df2c5e2340f7bf007a144598619b76dc7cc0","stratum":0,"weight":3.210597732822344,"forecast":0.4023021157815554,"timestamp":1798353374.033,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0}]}'
leadline:{mail}:sample:expiries:
  zset:
    '1': 1775001900.0
    '2': 1775001960.0
leadline:{mail}:sealed:bodies:
  hash:
    050e9d59ff07a45e46f79b70e12c0: '["p754",1798353387.24,1,0.45999999999999996,[],"7",{"length":5},{"text":"t754"},false]'
    3c5b0888ad565016648435ac518f7: '["p763",1798353387.24,1,0.37,[],"7",{"length":0},{"text":"t763"},false]'
    a9819251baeeac659ce4dfe83c4cd: '["p745",1798353387.24,0,0.45,[],"7",{"length":3},{"text":"t745"},false]'
    c2115fcfa4b3eff5fe4f0588b77d1: '["p772",1798353387.24,1,0.28,[],"7",{"length":2},{"text":"t772"},false]'
    ce58a24ab3ff2768eeca629cea515: '["p781",1798353387.24,1,0.18999999999999995,[],"7",{"length":4},{"text":"t781"},false]'
    e5db30a157035e3c51cdf7531eaab: '["p727",1798353387.24,0,0.27,[],"7",{"length":6},{"text":"t727"},false]'
    f85259564e95ef0bf8f888ac9a356: '["p700",1798353387.24,0,0.0,[],"7",{"length":0},{"text":"t700"},false]'
    fc265aeeb236ec43d5b123e2ba599: '["p718",1798353387.24,0,0.18,[],"7",{"length":4},{"text":"t718"},false]'
leadline:{mail}:sealed:tally:
  hash:
    arrivals: '8'
    doubt: '2650000'
    doubt@1798353360.0: '2650000'
    predictions: '10'
    predictions@1798353360.0: '10'
    scored: '10'
    scored@1798353360.0: '10'
leadline:{mail}:sealed:uniform:
  zset:
    050e9d59ff07a45e46f79b70e12c0: 217625807423560.0
    3c5b0888ad565016648435ac518f7: 222960596675661.0
    a9819251baeeac659ce4dfe83c4cd: 5186635787281.0
    e5db30a157035e3c51cdf7531eaab: 35899738912108.0
    f85259564e95ef0bf8f888ac9a356: 56214593031803.0
    fc265aeeb236ec43d5b123e2ba599: 238576477538591.0
leadline:{mail}:seen:
  hash:
    '4': '[1767225840.0,["92efb4e011ff52d84731d3355e961","6433dc7c4ebcf523b9e543b11779c","7531b8b2166c29770d773c6270333","bded3feddf1f6cf550b93cf4a9b18","98fa519a902cb32aa5318f6dd201c","91662d9ce877c4d7b9dab4421748a","178bc3b1c51ee299721e169b6c6c3","6ff3f685f715dfa2b228eb44db0f2"]]'
    '5': '[1767225900.0,["620ff1853b698d6a6975c3ae7fa94","462ce2349b1847e2162d9aa953a19","18bca19ddfeac7abcaf04f72bb0bc","c6eca14bcf40c1e25aa7245b3b0fa","2919be5bd64b517a0804b0252c332","8929b064f11d6dcda061b4b5711db","c86318738d6eb2b2b7c0ee0e017d1","813e5bfce914b5e5565e70209b149"]]'
    '6': '[1767225960.0,["ee150abbe0f09d7a587c1be9ba12d","1bdae948d7df11921e08d596941dd","2c8f3cf6ff1c516bc21b1d696b8de","1a03c5cc5322590aafdac8c357f9e","2b49582573b8d7da727dfe275ada2","26c927292d1c975bf2a1b5b8d27f6","4161dc9b2935a7c1805d336060aa6","868a2cfa89255717428f956784229","6b6c483be99cd0dbc4be13207ff18"]]'
    '7': '[1767226020.0,["6ffa132ece103e44f4058f59b6f44","4786ed903070a0908d0863af5e6eb","b418bd840a8d307bbed9e34c64574","ea7e883b2aac6593a30c4a8128612","fc1ffcb916b7a9552721567034e00","45f20b7fe519e62be07189b912d1b","f1d86ca7714c7610af0358cc4ca79","cbddf9ed0cefe4454af6c8147c3e4","3f7fe40f492e1d2e239c068d02511"]]'
leadline:{mail}:strata:
  hash:
    1767225780.000-1767225840.000/39287979: '{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,3.371502813462806,0.0,0.0,0.0,0.0,0.0,0.06384474095465029,5.0101891680464075,33.48091214534207,10.0,2.6500000000000004,0.3215362639401043],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkBnI6Ns+MMBQD2JnjBdJgpARc8tLGojOUCrqqqqqqoKQNrW3BW8afI//LOUrH/X+j8PHVaKMswmQKuqqqqqqgpA2tbcFbxp8j/8s5Ssf9f6Pw8dVooyzCZAq6qqqqqqGkBnI6Ns+MMBQD2JnjBdJgpARc8tLGojOUA=","versions":{"7":[10.0,3.3715028134628064,4.946344427091757,37.70750822236633]},"segments":{"length":{"0":[1.6666666666666667,0.6797502444067665,0.8718458607540175,5.276668821512707],"1":[1.6666666666666667,0.3205614388905283,0.7173630626472738,6.284584703727721],"2":[1.6666666666666667,0.7758933313432308,0.8824427127267014,5.213287760929356],"3":[3.3333333333333335,0.9025573403366526,1.6008264875937497,11.484838338627197],"6":[1.6666666666666667,0.6927404584856283,0.8738663033700145,5.2645401436226935]}}}}'
    1767225840.000-1767225900.000/39287979: '{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,1.8433370315726927,0.0,0.0,0.0,0.0,0.0,0.11033098266198414,2.637708442480972,40.256745134112194,10.0,2.6500000000000004,0.46084512684799706],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEC2OE/TECjiP3l/Xvmbbu8/3D8sL74tRkAAAAAAAAAUQPwn+o5GavQ/a985XNW4+D+ggucf25kxQAAAAAAAABRA/Cf6jkZq9D9r3zlc1bj4P6CC5x/bmTFAAAAAAAAAFEC2OE/TECjiP3l/Xvmbbu8/3D8sL74tRkA=","versions":{"7":[10.0,1.8433370315726927,2.5273774598189878,88.71473292657123]},"segments":{"length":{"1":[3.3333333333333335,0.6527974264721322,0.6520225254369171,29.571577642190412],"2":[1.6666666666666667,0.41870637641789576,0.5392397362459764,4.533279532001312],"3":[1.6666666666666667,0.13942623411702934,0.37054132263227535,6.5003949749490015],"5":[1.6666666666666667,0.1873813998726871,0.419145359776148,5.866999942150453],"6":[1.6666666666666667,0.44502559469294845,0.5464285157276708,4.458581973773435]}}}}'
    1767225900.000-1767225960.000/39287979: '{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,1.8290617200736947,0.0,0.0,0.0,0.0,0.0,0.22413348543643447,2.462256562441988,38.52966754768344,10.0,2.6500000000000004,0.861040893193441],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqIEAYOaLgfjP6P7Qb1Cikgv0/WZY7ZtklUECrqqqqqqr6Pwq3+MG6gsg/K+u579cy2T9H0hnlUCcWQKuqqqqqqvo/Crf4wbqCyD8r67nv1zLZP0fSGeVQJxZAq6qqqqqqIEAYOaLgfjP6P7Qb1Cikgv0/WZY7ZtklUEA=","versions":{"7":[10.0,1.8290617200736947,2.2381230770055534,77.50967280371556]},"segments":{"length":{"0":[1.6666666666666667,0.1333611679587125,0.3403154602495227,6.289636877296976],"2":[1.6666666666666667,0.23732505050996824,0.4246144343213598,5.143730246746838],"3":[1.6666666666666667,0.014025944614279535,0.09389183414772691,12.91827880061926],"5":[3.3333333333333335,0.4846711063257808,0.8470805423471464,11.076789054300333],"6":[1.6666666666666667,0.9596784506649535,0.5322208059397977,3.8456375625297854]}}}}'
    1767225960.000-1767226020.000/39287979: '{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[10,10,2650000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null}'
leadline:{mail}:tally:
  hash:
    arrivals: '8'
    doubt: '2650000'
    doubt@1798353360.0: '2650000'
    predictions: '10'
    predictions@1798353360.0: '10'
    scored: '10'
    scored@1798353360.0: '10'
leadline:{mail}:top:
  zset:
    000000000004a6d598f537aae52b8adc3875bbc5f: -0.54
    000000000005c8d96363e078388a843abc2a4c3b9: -0.63
    00000000000692083feac9f3fc49d4bfdf68883ea: -0.72
    000000000007211c63e7f9b81a21b5605c5bb3bad: -0.81
    000000000008786167795af2284c1be197e415f16: -0.45
leadline:{mail}:uniform:
  zset:
    11c6b4c14e051b67beccb23c58f4d: 97911511459880.0
    211c63e7f9b81a21b5605c5bb3bad: 88294074020158.0
    2a761642e98b0dd3fa27eac429c5d: 6138458288753.0
    7bb4355663e6daf297ba4c50bd383: 57104846355787.0
    92083feac9f3fc49d4bfdf68883ea: 25516670147471.0
    a6d598f537aae52b8adc3875bbc5f: 36285964472612.0
leadline:{mail}:views:
  hash:
    report: '{"model":"mail","updated_at":1767226020.0,"fresh_until":1767226200.0,"failure":null,"error":0.17129467035435858,"lower":0.0005653419295761746,"upper":0.44337406167119975,"audit":0.09075236880693736,"confidence":0.265,"level_set":0.041666666666666664,"error_limit":0.2,"breached":false,"contradicted":false,"verification_yield":1.0,"estimates":[{"name":"class_ratio","labels":{"class":"ham","metric":"precision"},"value":0.8828992850304159,"lower":0.2966798050233206,"upper":0.9997107443443742},{"name":"class_ratio","labels":{"class":"ham","metric":"recall"},"value":0.9789031311401204,"lower":0.7108979904775341,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"f1"},"value":0.9284259888064111,"lower":0.43114647958756186,"upper":0.9911369315985714},{"name":"class_ratio","labels":{"class":"ham","metric":"prevalence"},"value":0.6012847488474918,"lower":0.18491692779774688,"upper":0.877713354381549},{"name":"class_ratio","labels":{"class":"spam","metric":"precision"},"value":0.9619443235183562,"lower":0.2919165738471028,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"recall"},"value":0.8042032676517922,"lower":0.3344773906299291,"upper":0.9994923047984956},{"name":"class_ratio","labels":{"class":"spam","metric":"f1"},"value":0.8760295822842444,"lower":0.2959631492984133,"upper":0.9820567911556679},{"name":"class_ratio","labels":{"class":"spam","metric":"prevalence"},"value":0.39871525115250817,"lower":0.12228664561845115,"upper":0.8150830722022532},{"name":"macro_ratio","labels":{"metric":"precision"},"value":0.9224218042743861,"lower":0.5002288293431089,"upper":0.9999321396303051},{"name":"macro_ratio","labels":{"metric":"recall"},"value":0.8915531993959562,"lower":0.40219183412571047,"upper":0.9982932127784907},{"name":"macro_ratio","labels":{"metric":"f1"},"value":0.9022277855453278,"lower":0.4484524005040518,"upper":0.9991486999348959},{"name":"version_traffic_ratio","labels":{"version":"7"},"value":1.0,"lower":null,"upper":null},{"name":"version_labels","labels":{"version":"7"},"value":8.0,"lower":null,"upper":null},{"name":"version_error_ratio","labels":{"version":"7"},"value":0.09075236880693736,"lower":0.0005501851680828613,"upper":0.5637495271012918},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"3"},"value":0.22222222222222224,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"3"},"value":0.0,"lower":null,"upper":null},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"1"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"1"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"1"},"value":0.034560531651307194,"lower":0.0,"upper":0.9872047488976272},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"2"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"2"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"2"},"value":0.7198477748954472,"lower":0.01826783383531667,"upper":0.9999997486060145},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"5"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"5"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"5"},"value":0.022706767000687855,"lower":0.0,"upper":0.8563536691531914},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"6"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"6"},"value":3.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"6"},"value":0.0,"lower":0.0,"upper":0.8671440300389669},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"0"},"value":0.11111111111111112,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"0"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"0"},"value":0.0,"lower":0.0,"upper":0.9512136563377382}],"breakdown":{"classes":{"ham":{"precision":{"value":0.8828992850304159,"lower":0.2966798050233206,"upper":0.9997107443443742},"recall":{"value":0.9789031311401204,"lower":0.7108979904775341,"upper":1.0},"f1":{"value":0.9284259888064111,"lower":0.43114647958756186,"upper":0.9911369315985714},"prevalence":{"value":0.6012847488474918,"lower":0.18491692779774688,"upper":0.877713354381549}},"spam":{"precision":{"value":0.9619443235183562,"lower":0.2919165738471028,"upper":1.0},"recall":{"value":0.8042032676517922,"lower":0.3344773906299291,"upper":0.9994923047984956},"f1":{"value":0.8760295822842444,"lower":0.2959631492984133,"upper":0.9820567911556679},"prevalence":{"value":0.39871525115250817,"lower":0.12228664561845115,"upper":0.8150830722022532}}},"macro":{"precision":{"value":0.9224218042743861,"lower":0.5002288293431089,"upper":0.9999321396303051},"recall":{"value":0.8915531993959562,"lower":0.40219183412571047,"upper":0.9982932127784907},"f1":{"value":0.9022277855453278,"lower":0.4484524005040518,"upper":0.9991486999348959},"prevalence":null},"expected_cost":null,"limits":[],"versions":{"7":{"share":1.0,"labels":8,"error":{"value":0.09075236880693736,"lower":0.0005501851680828613,"upper":0.5637495271012918}}},"segments":{"length":{"3":{"share":0.22222222222222224,"labels":0,"error":null},"1":{"share":0.16666666666666666,"labels":1,"error":{"value":0.034560531651307194,"lower":0.0,"upper":0.9872047488976272}},"2":{"share":0.16666666666666666,"labels":2,"error":{"value":0.7198477748954472,"lower":0.01826783383531667,"upper":0.9999997486060145}},"5":{"share":0.16666666666666666,"labels":1,"error":{"value":0.022706767000687855,"lower":0.0,"upper":0.8563536691531914}},"6":{"share":0.16666666666666666,"labels":3,"error":{"value":0.0,"lower":0.0,"upper":0.8671440300389669}},"0":{"share":0.11111111111111112,"labels":1,"error":{"value":0.0,"lower":0.0,"upper":0.9512136563377382}}}},"regions":[],"verification_baseline":0.39871525115250817,"unverified_positives":10.948610046100328},"window_predictions":40,"predictions_total":70,"resent_predictions_total":0,"verified_positives_total":3,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{"skipped":3,"accepted":14,"late":3,"corrected":1,"duplicate":1},"spending":{"audit":{"budget":3.0,"budget_left":3,"requests_total":21,"open_requests":3,"window_labels":8},"verify":{"budget":1.0,"budget_left":1,"requests_total":7,"open_requests":1,"window_labels":2}},"response_rate":0.8333333333333334,"label_latency_median":9.5367431640625e-7,"label_latency_p95":120.00000095367432,"labellers":{"a":{"labels":10,"agreement":null,"latency":9.5367431640625e-7}},"started_at":1767225600.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"evidence_at":1767225960.0,"waiting_since":1767226020.0,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225900.0,"error":0.16383357234686785,"lower":0.00003355611583896389,"upper":0.2454327829544722,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767225960.0,"error":0.13417973638138542,"lower":0.0,"upper":0.27823255799311847,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767226020.0,"error":0.17129467035435858,"lower":0.0005653419295761746,"upper":0.44337406167119975,"confidence":0.265,"breached":false,"verification_yield":1.0}]}'
leadline:{photos}:bodies:
  hash:
    2d7f15fb8b50a3fb4b95667525c09: '["föto 6/0",1798353385.999,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
    81c53aade4f791912571f70c098ab: '["föto 8/0",1798353388.473,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
    fc211f0a951302230e3cb866e3fde: '["föto 8/1",1798353388.473,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
leadline:{photos}:core:
  hash:
    core: '{"classes":["cat","dog","fox"],"started_at":1767225600.0,"saved_at":1767225960.0,"format":2,"error_limit":null,"round":6,"accounts":{"audit":{"requests_total":1,"credit":0.0,"period_length":86400.0,"period_start":1767225600.0,"spent":1,"forfeited":0.0,"recent_traffic":11.979193165488036,"recent_seconds":359.375794964641}},"pending":{"counts":{"1767225660.0":[2,2,600000],"1767225720.0":[2,2,600000],"1767225780.0":[2,2,600000],"1767225840.0":[2,2,600000],"1767225900.0":[2,2,600000]},"rank_limit":16801264533654},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0]],"evidence_at":null},"rollouts":{"shares":{"":1.0},"serving":[""],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"predictions_total":12,"resent_predictions_total":0,"labels_total":{},"verified_positives":0,"verified_positives_total":0,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"waiting_since":1767225660.0,"ids_repeated_at":null}'
leadline:{photos}:gate:
  hash:
    offset:5c83e83c8ff74e079b3e0376f6948851/0: '24'
    offset:a521eb47153941da9835963182a0685c/0: '110'
    rank_limit: '48283664563230'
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
    964cde65f8afb0d07db1: '"964cde65f8afb0d07db19c8c670f219b76db9260"'
leadline:{photos}:latest_tasks:expiries:
  zset:
    964cde65f8afb0d07db1: 1775016060.0
leadline:{photos}:ledger:
  hash:
    964cde65f8afb0d07db19c8c670f219b76db9260: '{"key":"964cde65f8afb0d07db19c8c670f219b76db9260","record":["föto 0/0",1798353373.256,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767240060.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,0,1.9999999994075885],"target":null,"labelled_at":null}'
leadline:{photos}:requests:
  hash:
    photos:964cde65f8afb0d07db19c8c670f219b76db9260:1: '{"request_id":"photos:964cde65f8afb0d07db19c8c670f219b76db9260:1","id":"föto 0/0","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T04:01:00Z"}'
leadline:{photos}:revision:
  string: '8'
leadline:{photos}:rounds:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":false,"counts":[2,2,600000],"summary":[2,1,0.36252466627497093,3.8739971713909427e-19,2.0,0.725049333580007,0.4622010652343838,0.01768326927609955],"level_set":0.0,"strata":[{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[0,0,0],"pool":[2.0,0.0,0.0,0.0,0.0,0.7250493325499419,0.0,0.0,0.0,0.0,0.0,0.0,0.4622010652343838,4.0,2.0,0.6,0.0353665385521991],"pool_size":2,"slices":{"packed_classes":"AAAAAAAAAEByPGmomjPnPyXq1sazlN0/6FoUAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQJhQjOB4794/Q9hxMXh11z/oWhQAAAAQQAAAAAAAAABAmFCM4Hjvzj9uFP+IeDLLP+haFAAAABBA","versions":{"(missing)":[2.0,0.7250493325499419,0.4622010652343838,4.000000001184823]},"segments":{}}}],"rows":[{"task":"964cde65f8afb0d07db19c8c670f219b76db9260","stratum":0,"weight":1.9999999994075885,"forecast":0.3625246668973854,"timestamp":1798353373.256,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null}]}'
leadline:{photos}:seen:
  hash:
    '1': '[1767225660.0,["964cde65f8afb0d07db19c8c670f2","a429814baa4259075d7b84e60cff4"]]'
    '2': '[1767225720.0,["a337cc88d3c8dab26b03c4272d686","de7cfabf607e4408c2862fc472cc1"]]'
    '3': '[1767225780.0,["99638368c4f3d03d1153bf5327571","c4de20f2f068f2a7b8e4b9fee3870"]]'
    '4': '[1767225840.0,["cbe5cf45b3dd41d65de6f4bd7f90c","24d577960b5aae0c73e3566dc3492"]]'
    '5': '[1767225900.0,["731cdf591349460af7a77f69aa83c","1e2fc0643433c0f79c4bf72fb0634"]]'
    '6': '[1767225960.0,["b99bfe13fe7061fa7ec254d39efc5","9a5eda654463969f163a1eeaf1446"]]'
leadline:{photos}:strata:
  hash:
    1767225600.000-1767226500.000/e6c923b4: '{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[12,12,3600000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null}'
leadline:{photos}:tally:
  hash:
    arrivals: '6'
    doubt: '1800000'
    doubt@1798353360.0: '1800000'
    predictions: '6'
    predictions@1798353360.0: '6'
    scored: '6'
    scored@1798353360.0: '6'
leadline:{photos}:uniform:
  zset:
    2d7f15fb8b50a3fb4b95667525c09: 21289076150409.0
    81c53aade4f791912571f70c098ab: 20255111250190.0
    fc211f0a951302230e3cb866e3fde: 48283664563230.0
leadline:{photos}:views:
  hash:
    report: '{"model":"photos","updated_at":1767225960.0,"fresh_until":1767226140.0,"failure":null,"error":null,"lower":null,"upper":null,"audit":null,"confidence":0.3,"level_set":0.0,"error_limit":null,"breached":null,"contradicted":false,"verification_yield":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"window_predictions":12,"predictions_total":12,"resent_predictions_total":0,"verified_positives_total":0,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{},"spending":{"audit":{"budget":1.0,"budget_left":0,"requests_total":1,"open_requests":1,"window_labels":0},"verify":{"budget":0.0,"budget_left":0,"requests_total":0,"open_requests":0,"window_labels":0}},"response_rate":null,"label_latency_median":null,"label_latency_p95":null,"labellers":{},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"evidence_at":null,"waiting_since":1767225660.0,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null}]}'
leadline:{photos}:waiting:
  hash:
    99638368c4f3d03d1153bf5327571: '[16801264533654,1767225720.0,["föto 2/0",1798353375.054,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
    a337cc88d3c8dab26b03c4272d686: '[11466326723845,1767225660.0,["föto 1/1",1798353374.034,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]]'
    cbe5cf45b3dd41d65de6f4bd7f90c: '[16082697333119,1767225780.0,["föto 3/0",1798353376.158,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
