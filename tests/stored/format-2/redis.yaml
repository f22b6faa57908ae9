leadline:format:
  string: '2'
leadline:{_unrouted}:counters:
  hash:
    dead_letters:missing_field: '1'
leadline:{_unrouted}:gate:
  hash:
    offset:48d899b1ce9943f3ba0247d677137d0d/0: '110'
    offset:714aa013317c4f92bc839164dd403d8e/0: '24'
leadline:{mail}:archive:
  hash:
    26888fab592ce857e30f3c19cf41c19b76db9260: '{"key":"26888fab592ce857e30f3c19cf41c19b76db9260","record":["p27",1798511994.173,0,0.27,[],"7",{"length":6},{"text":"t27"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,2,3.081917368830843],"target":1,"labelled_at":null}'
    5e627af0969f33e9979933455430219b76db9260: '{"key":"5e627af0969f33e9979933455430219b76db9260","record":["p54",1798511994.173,1,0.45999999999999996,[],"7",{"length":5},{"text":"t54"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,0,2.9604548175279914],"target":1,"labelled_at":null}'
    6f5e903f662cc94fa0264f866bd4519b76db9260: '{"key":"6f5e903f662cc94fa0264f866bd4519b76db9260","record":["p81",1798511994.173,1,0.18999999999999995,[],"7",{"length":4},{"text":"t81"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,1,3.2397579205658413],"target":1,"labelled_at":null}'
    c96e2cf9f61b1a6372798f92ca19d19b76db9260: '{"key":"c96e2cf9f61b1a6372798f92ca19d19b76db9260","record":["p72",1798511994.173,1,0.28,[],"7",{"length":2},{"text":"t72"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null}'
leadline:{mail}:archive:expiries:
  zset:
    26888fab592ce857e30f3c19cf41c19b76db9260: 1775001660.0
    5e627af0969f33e9979933455430219b76db9260: 1775001660.0
    6f5e903f662cc94fa0264f866bd4519b76db9260: 1775001660.0
    c96e2cf9f61b1a6372798f92ca19d19b76db9260: 1775001660.0
leadline:{mail}:backlog:
  hash:
    45f20b7fe519e62be071af345b32b: '["p672",1798512007.069,1,0.28,[],"7",{"length":0},{"text":"t672"},false]'
    6ff3f685f715dfa2b228b378a2b25: '["p372",1798511997.169,1,0.28,[],"7",{"length":1},{"text":"t372"},false]'
    813e5bfce914b5e5565e9da88ccd2: '["p472",1798511999.608,1,0.28,[],"7",{"length":3},{"text":"t472"},false]'
    cbddf9ed0cefe4454af6e5ca976e7: '["p663",1798512007.069,1,0.37,[],"7",{"length":5},{"text":"t663"},false]'
leadline:{mail}:bodies:
  hash:
    211c63e7f9b81a21b560bf65aae70: '["p881",1798512009.529,1,0.18999999999999995,[],"7",{"length":6},{"text":"t881"},false]'
    2a761642e98b0dd3fa27b502e0504: '["p809",1798512009.529,0,0.09,[],"7",{"length":4},{"text":"t809"},false]'
    786167795af2284c1be115684e526: '["p845",1798512009.529,0,0.45,[],"7",{"length":5},{"text":"t845"},false]'
    7bb4355663e6daf297bac0d247a6e: '["p800",1798512009.529,0,0.0,[],"7",{"length":2},{"text":"t800"},false]'
    92083feac9f3fc49d4bfc0e308bad: '["p872",1798512009.529,1,0.28,[],"7",{"length":4},{"text":"t872"},false]'
    a6d598f537aae52b8adc7a52680ce: '["p854",1798512009.529,1,0.45999999999999996,[],"7",{"length":0},{"text":"t854"},false]'
    c8d96363e078388a843a5194d32fe: '["p863",1798512009.529,1,0.37,[],"7",{"length":2},{"text":"t863"},false]'
leadline:{mail}:core:
  hash:
    core: '{"classes":["ham","spam"],"started_at":1767225600.0,"saved_at":1767226020.0,"format":2,"error_limit":0.2,"round":7,"accounts":{"audit":{"requests_total":21,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":21,"forfeited":0.0},"verify":{"requests_total":7,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":7,"forfeited":0.0}},"traffic":{"hours":{"490896":[70,0,0]},"batch":null,"peak":10.0,"recent_traffic":15.80534130840405,"recent_usual":0.0,"recent_seconds":94.83204785042429},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":1767225960.0},"rollouts":{"shares":{"7":1.0},"serving":["7"],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"predictions_total":70,"resent_predictions_total":0,"labels_total":{"skipped":3,"accepted":13,"late":4,"corrected":1,"duplicate":1},"verified_positives":4,"verified_positives_total":5,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"waiting_since":1767226020.0,"ids_repeated_at":null}'
leadline:{mail}:counters:
  hash:
    stale: '1'
leadline:{mail}:early_labels:
  hash:
    '1': '[[0,1798512005.844,"",null,"never predicted","human"],1767225960.0000029]'
leadline:{mail}:gate:
  hash:
    offset:48d899b1ce9943f3ba0247d677137d0d/0: '110'
    offset:714aa013317c4f92bc839164dd403d8e/0: '24'
    offset:erasures: '1'
    rank_limit: '96520122378780'
    round: '8'
    top_limit: '-0.45000000000000001'
leadline:{mail}:history:
  hash:
    1767225600.000-1767225660.000: '{"bounds":[1767225600.0,1767225660.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,0.0,9.282130106924676,0.0,3.054939293143403,0.0,0.0,0.0,0.0,0.0,0.11758410852076537,4.390806246735028,34.73618859130335,10.0,2.6500000000000004,0.4931591487291689]}'
    1767225660.000-1767225720.000: '{"bounds":[1767225660.0,1767225720.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,10.415851280067757,10.415851280067757,3.3852664117055715,-2.969810456883213,3.11732171329586,2.1309704388079873,-2.0939734337708567,2.183136904385545,0.053657254827312505,5.048158701661367,33.47746735154009,10.0,2.6500000000000004,0.31623189753490405]}'
    1767225720.000-1767225780.000: '{"bounds":[1767225720.0,1767225780.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,8.934996737170275,5.941955571623417,2.721353133736615,-2.2148154960751762,2.4688108681545544,1.3266434934695082,-1.4681542979487465,1.6354432353069837,0.09402693384886117,4.104290095094285,34.92045060266109,10.0,2.6500000000000004,0.5847308211642998]}'
    1767225780.000-1767225840.000: '{"bounds":[1767225780.0,1767225840.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,8.993369118398988,8.993369118398988,2.7989995719466725,-3.407413818668972,4.000646243139715,1.9973343317354904,-2.259677666372546,2.6443788449427643,0.12174667174312974,4.138034450853214,34.72441237317218,10.0,2.6500000000000004,0.6113795347056524]}'
    1767225840.000-1767225900.000: '{"bounds":[1767225840.0,1767225900.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,13.232881321905744,10.766086175516735,1.755864731226039,-0.5158588866687717,0.19496696693860505,1.5653630435753807,-0.3746159209792794,0.13756630855031554,0.1028654677827628,2.6156653702601527,38.2260282331898,10.0,2.6500000000000004,0.1743044673819532]}'
    1767225900.000-1767225960.000: '{"bounds":[1767225900.0,1767225960.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,14.480731716674876,11.428417200597345,1.4871967307077425,-0.5873203473200858,0.2892138521284424,1.5376471560406153,-0.3964818448787317,0.1900142879607947,0.03966050107284218,2.429168422185376,39.22143797939573,10.0,2.6500000000000004,0.33783756931130315]}'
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
  - 211c63e7f9b81a21b560bf65aae70
  - 786167795af2284c1be115684e526
  - 92083feac9f3fc49d4bfc0e308bad
  - c8d96363e078388a843a5194d32fe
leadline:{mail}:inbox:
  list:
  - '{"label":[0,1798512010.591,"a","mail:fc1ffcb916b7a9552721e3524d41f19b76e110a0:1",null,"human"]}'
  - '{"erase":["p809"]}'
leadline:{mail}:latest_tasks:
  hash:
    178bc3b1c51ee299721e: '"178bc3b1c51ee299721e3f0aa502919b76de5180"'
    1bdae948d7df11921e08: '"1bdae948d7df11921e085c40f6a8819b76e02640"'
    1fdbea77243c5d1b822b: '"1fdbea77243c5d1b822b1255528aa19b76dd6720"'
    228eec2ec76b7a56acb0: '"228eec2ec76b7a56acb0eb9994fad19b76dd6720"'
    26888fab592ce857e30f: '"26888fab592ce857e30f3c19cf41c19b76db9260"'
    26c927292d1c975bf2a1: '"26c927292d1c975bf2a12e6d0945d19b76e02640"'
    2b49582573b8d7da727d: '"2b49582573b8d7da727d2c598691b19b76e02640"'
    4039a1cb6ad01e919e58: '"4039a1cb6ad01e919e58fb123703919b76df3be0"'
    4161dc9b2935a7c1805d: '"4161dc9b2935a7c1805dfebc7f70219b76e02640"'
    4dcd3f187d11b1409ef2: '"4dcd3f187d11b1409ef290bf53fbd19b76dc7cc0"'
    5706d1c7d41aabc0d159: '"5706d1c7d41aabc0d159b1550cfb819b76dc7cc0"'
    5e627af0969f33e99799: '"5e627af0969f33e9979933455430219b76db9260"'
    620ff1853b698d6a6975: '"620ff1853b698d6a6975d9291f89419b76df3be0"'
    6d6462ef3d38774e6bf0: '"6d6462ef3d38774e6bf0ea886c8db19b76dd6720"'
    6f5e903f662cc94fa026: '"6f5e903f662cc94fa0264f866bd4519b76db9260"'
    7531b8b2166c29770d77: '"7531b8b2166c29770d77e6737671f19b76de5180"'
    8e1fb1de4a5a009ee4b2: '"8e1fb1de4a5a009ee4b2addfa091819b76dc7cc0"'
    92efb4e011ff52d84731: '"92efb4e011ff52d84731d59cd37b819b76de5180"'
    98fa519a902cb32aa531: '"98fa519a902cb32aa5317965364eb19b76de5180"'
    bf09d365b1ee87eaf080: '"bf09d365b1ee87eaf0800ab50a64719b76dd6720"'
    c6eca14bcf40c1e25aa7: '"c6eca14bcf40c1e25aa760dd154b119b76df3be0"'
    c86318738d6eb2b2b7c0: '"c86318738d6eb2b2b7c03b39ab2fd19b76df3be0"'
    c96e2cf9f61b1a637279: '"c96e2cf9f61b1a6372798f92ca19d19b76db9260"'
    d72a1d870f3d7668f571: '"d72a1d870f3d7668f571d98ba705d19b76dc7cc0"'
    ea7e883b2aac6593a30c: '"ea7e883b2aac6593a30c4ef21b33d19b76e110a0"'
    f1d86ca7714c7610af03: '"f1d86ca7714c7610af03644694b3a19b76e110a0"'
    fc1ffcb916b7a9552721: '"fc1ffcb916b7a9552721e3524d41f19b76e110a0"'
leadline:{mail}:latest_tasks:expiries:
  zset:
    178bc3b1c51ee299721e: 1775001960.0
    1bdae948d7df11921e08: 1775002080.0
    1fdbea77243c5d1b822b: 1775001900.0
    228eec2ec76b7a56acb0: 1775001900.0
    26888fab592ce857e30f: 1775001780.0
    26c927292d1c975bf2a1: 1775002080.0
    2b49582573b8d7da727d: 1775002080.0
    4039a1cb6ad01e919e58: 1775002020.0
    4161dc9b2935a7c1805d: 1775002080.0
    4dcd3f187d11b1409ef2: 1775001840.0
    5706d1c7d41aabc0d159: 1775001840.0
    5e627af0969f33e99799: 1775001780.0
    620ff1853b698d6a6975: 1775002020.0
    6d6462ef3d38774e6bf0: 1775001900.0
    6f5e903f662cc94fa026: 1775001780.0
    7531b8b2166c29770d77: 1775001960.0
    8e1fb1de4a5a009ee4b2: 1775001840.0
    92efb4e011ff52d84731: 1775001960.0
    98fa519a902cb32aa531: 1775001960.0
    bf09d365b1ee87eaf080: 1775001900.0
    c6eca14bcf40c1e25aa7: 1775002020.0
    c86318738d6eb2b2b7c0: 1775002020.0
    c96e2cf9f61b1a637279: 1775001780.0
    d72a1d870f3d7668f571: 1775001840.0
    ea7e883b2aac6593a30c: 1775002140.0
    f1d86ca7714c7610af03: 1775002140.0
    fc1ffcb916b7a9552721: 1775002140.0
leadline:{mail}:ledger:
  hash:
    178bc3b1c51ee299721e3f0aa502919b76de5180: '{"key":"178bc3b1c51ee299721e3f0aa502919b76de5180","record":["p381",1798511997.169,1,0.18999999999999995,[],"7",{"length":3},{"text":"t381"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798511998.424,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001}'
    1bdae948d7df11921e085c40f6a8819b76e02640: '{"key":"1bdae948d7df11921e085c40f6a8819b76e02640","record":["p500",1798512002.093,0,0.0,[],"7",{"length":3},{"text":"t500"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798512004.611,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[6,2,8.530984069175748],"target":1,"labelled_at":1767225960.000001}'
    1fdbea77243c5d1b822b1255528aa19b76dd6720: '{"key":"1fdbea77243c5d1b822b1255528aa19b76dd6720","record":["p263",1798511995.917,1,0.37,[],"7",{"length":4},{"text":"t263"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798511998.424,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,0,2.922747006714219],"target":1,"labelled_at":1767225840.000001}'
    228eec2ec76b7a56acb0eb9994fad19b76dd6720: '{"key":"228eec2ec76b7a56acb0eb9994fad19b76dd6720","record":["p272",1798511995.917,1,0.28,[],"7",{"length":6},{"text":"t272"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"skipped","annotations":[[null,1798511998.424,"a","human"]],"latency":null}],"unrequested":[],"drawn":[3,1,2.9930411655468587],"target":1,"labelled_at":null}'
    26c927292d1c975bf2a12e6d0945d19b76e02640: '{"key":"26c927292d1c975bf2a12e6d0945d19b76e02640","record":["p572",1798512002.093,1,0.28,[],"7",{"length":5},{"text":"t572"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"skipped","annotations":[[null,1798512003.364,"a","human"]],"latency":null}],"unrequested":[],"drawn":[6,1,3.052314516077532],"target":1,"labelled_at":null}'
    2b49582573b8d7da727d2c598691b19b76e02640: '{"key":"2b49582573b8d7da727d2c598691b19b76e02640","record":["p518",1798512002.093,0,0.18,[],"7",{"length":0},{"text":"t518"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798512003.364,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[6,0,2.8974331314215966],"target":1,"labelled_at":1767225960.000001}'
    4039a1cb6ad01e919e58fb123703919b76df3be0: '{"key":"4039a1cb6ad01e919e58fb123703919b76df3be0","record":["p172",1798511994.927,1,0.28,[],"7",{"length":4},{"text":"t172"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798512000.86,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225900.000001}'
    4161dc9b2935a7c1805dfebc7f70219b76e02640: '{"key":"4161dc9b2935a7c1805dfebc7f70219b76e02640","record":["p581",1798512002.093,1,0.18999999999999995,[],"7",{"length":0},{"text":"t581"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798512004.611,"a","human"]],"latency":9.5367431640625e-7},{"purpose":"verify","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225960.000001}'
    4dcd3f187d11b1409ef290bf53fbd19b76dc7cc0: '{"key":"4dcd3f187d11b1409ef290bf53fbd19b76dc7cc0","record":["p109",1798511994.926,0,0.09,[],"7",{"length":4},{"text":"t109"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798511998.424,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,2,3.818078088127391],"target":1,"labelled_at":1767225840.000001}'
    5706d1c7d41aabc0d159b1550cfb819b76dc7cc0: '{"key":"5706d1c7d41aabc0d159b1550cfb819b76dc7cc0","record":["p181",1798511994.927,1,0.18999999999999995,[],"7",{"length":6},{"text":"t181"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798511998.424,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001}'
    620ff1853b698d6a6975d9291f89419b76df3be0: '{"key":"620ff1853b698d6a6975d9291f89419b76df3be0","record":["p400",1798511999.608,0,0.0,[],"7",{"length":1},{"text":"t400"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[0,1798512000.86,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[5,1,7.43410540426535],"target":1,"labelled_at":1767225900.000001}'
    6d6462ef3d38774e6bf0ea886c8db19b76dd6720: '{"key":"6d6462ef3d38774e6bf0ea886c8db19b76dd6720","record":["p227",1798511995.917,0,0.27,[],"7",{"length":3},{"text":"t227"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798511998.424,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":[3,2,3.019208564909198],"target":1,"labelled_at":1767225840.000001}'
    7531b8b2166c29770d77e6737671f19b76de5180: '{"key":"7531b8b2166c29770d77e6737671f19b76de5180","record":["p363",1798511997.169,1,0.37,[],"7",{"length":6},{"text":"t363"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798511998.424,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,0,2.919037465073583],"target":1,"labelled_at":1767225840.000001}'
    8e1fb1de4a5a009ee4b2addfa091819b76dc7cc0: '{"key":"8e1fb1de4a5a009ee4b2addfa091819b76dc7cc0","record":["p163",1798511994.927,1,0.37,[],"7",{"length":2},{"text":"t163"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798511998.424,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,0,3.1752676678897656],"target":1,"labelled_at":1767225840.000001}'
    92efb4e011ff52d84731d59cd37b819b76de5180: '{"key":"92efb4e011ff52d84731d59cd37b819b76de5180","record":["p318",1798511997.168,0,0.18,[],"7",{"length":3},{"text":"t318"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798511998.424,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,2,3.185679556469709],"target":1,"labelled_at":1767225840.000001}'
    98fa519a902cb32aa5317965364eb19b76de5180: '{"key":"98fa519a902cb32aa5317965364eb19b76de5180","record":["p345",1798511997.168,0,0.45,[],"7",{"length":2},{"text":"t345"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798511998.424,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[4,1,2.8886520968556955],"target":1,"labelled_at":1767225840.000001}'
    bf09d365b1ee87eaf0800ab50a64719b76dd6720: '{"key":"bf09d365b1ee87eaf0800ab50a64719b76dd6720","record":["p281",1798511995.917,1,0.18999999999999995,[],"7",{"length":1},{"text":"t281"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798511998.424,"a","human"]],"latency":60.000000953674316}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001}'
    c6eca14bcf40c1e25aa760dd154b119b76df3be0: '{"key":"c6eca14bcf40c1e25aa760dd154b119b76df3be0","record":["p481",1798511999.608,1,0.18999999999999995,[],"7",{"length":5},{"text":"t481"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798512000.86,"a","human"]],"latency":9.5367431640625e-7}],"unrequested":[],"drawn":[5,0,3.3319807712513856],"target":1,"labelled_at":1767225900.000001}'
    c86318738d6eb2b2b7c03b39ab2fd19b76df3be0: '{"key":"c86318738d6eb2b2b7c03b39ab2fd19b76df3be0","record":["p445",1798511999.608,0,0.45,[],"7",{"length":4},{"text":"t445"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"skipped","annotations":[[null,1798512000.86,"a","human"]],"latency":null}],"unrequested":[],"drawn":[5,2,2.466795146389008],"target":1,"labelled_at":null}'
    d72a1d870f3d7668f571d98ba705d19b76dc7cc0: '{"key":"d72a1d870f3d7668f571d98ba705d19b76dc7cc0","record":["p118",1798511994.926,0,0.18,[],"7",{"length":6},{"text":"t118"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798511998.424,"a","human"]],"latency":120.00000095367432}],"unrequested":[],"drawn":[2,1,3.422505524050601],"target":1,"labelled_at":1767225840.000001}'
    ea7e883b2aac6593a30c4ef21b33d19b76e110a0: '{"key":"ea7e883b2aac6593a30c4ef21b33d19b76e110a0","record":["p627",1798512007.069,0,0.27,[],"7",{"length":4},{"text":"t627"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[7,2,2.794882274161247],"target":1,"labelled_at":null}'
    f1d86ca7714c7610af03644694b3a19b76e110a0: '{"key":"f1d86ca7714c7610af03644694b3a19b76e110a0","record":["p654",1798512007.069,1,0.45999999999999996,[],"7",{"length":3},{"text":"t654"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[7,0,2.577671482051206],"target":1,"labelled_at":null}'
    fc1ffcb916b7a9552721e3524d41f19b76e110a0: '{"key":"fc1ffcb916b7a9552721e3524d41f19b76e110a0","record":["p681",1798512007.069,1,0.18999999999999995,[],"7",{"length":2},{"text":"t681"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[7,1,3.277833324733714],"target":1,"labelled_at":null}'
leadline:{mail}:notes:
  hash:
    export:mail:4161dc9b2935a7c1805dfebc7f70219b76e02640:2: '1'
    export:mail:ea7e883b2aac6593a30c4ef21b33d19b76e110a0:1: '1'
    export:mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: '1'
    export:mail:fc1ffcb916b7a9552721e3524d41f19b76e110a0:1: '1'
    import:f1d86ca7714c7610af03644694b3a19b76e110a0: '[[1,1,null,1767226020.0]]'
    label-studio:2026-01-01T00:00:00Z:mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: '{"request_id":"mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1","expires_at":1767226140.0,"task":1,"add_after":0.0,"sent":null,"was_labelled":false}'
    review:mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: reviewer
leadline:{mail}:notes:expiries:
  zset:
    export:mail:4161dc9b2935a7c1805dfebc7f70219b76e02640:2: 1767226140.0
    export:mail:ea7e883b2aac6593a30c4ef21b33d19b76e110a0:1: 1767226140.0
    export:mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: 1767226140.0
    export:mail:fc1ffcb916b7a9552721e3524d41f19b76e110a0:1: 1767226140.0
    import:f1d86ca7714c7610af03644694b3a19b76e110a0: 1775002020.0
    label-studio:2026-01-01T00:00:00Z:mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: 1767226740.0
    review:mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: 1767226140.0
leadline:{mail}:outbox:
  hash:
    mail:4161dc9b2935a7c1805dfebc7f70219b76e02640:2: '["mail:4161dc9b2935a7c1805dfebc7f70219b76e02640:2","verify","p581",1767226020.0]'
    mail:ea7e883b2aac6593a30c4ef21b33d19b76e110a0:1: '["mail:ea7e883b2aac6593a30c4ef21b33d19b76e110a0:1","audit","p627",1767226020.0]'
    mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: '["mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1","audit","p654",1767226020.0]'
    mail:fc1ffcb916b7a9552721e3524d41f19b76e110a0:1: '["mail:fc1ffcb916b7a9552721e3524d41f19b76e110a0:1","audit","p681",1767226020.0]'
leadline:{mail}:requests:
  hash:
    mail:4161dc9b2935a7c1805dfebc7f70219b76e02640:2: '{"request_id":"mail:4161dc9b2935a7c1805dfebc7f70219b76e02640:2","id":"p581","model":"mail","classes":["ham","spam"],"payload":{"text":"t581"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:ea7e883b2aac6593a30c4ef21b33d19b76e110a0:1: '{"request_id":"mail:ea7e883b2aac6593a30c4ef21b33d19b76e110a0:1","id":"p627","model":"mail","classes":["ham","spam"],"payload":{"text":"t627"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1: '{"request_id":"mail:f1d86ca7714c7610af03644694b3a19b76e110a0:1","id":"p654","model":"mail","classes":["ham","spam"],"payload":{"text":"t654"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:fc1ffcb916b7a9552721e3524d41f19b76e110a0:1: '{"request_id":"mail:fc1ffcb916b7a9552721e3524d41f19b76e110a0:1","id":"p681","model":"mail","classes":["ham","spam"],"payload":{"text":"t681"},"expires_at":"2026-01-01T00:09:00Z"}'
leadline:{mail}:revision:
  string: '19'
leadline:{mail}:rounds:
  hash:
    '2': '{"number":2,"end":1767225720.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.33852664117055714,0.008048588224096875,2.0086480410924055,0.878151409913772,1.279913882066081,0.031623189753490405,2.2908468528764345],"level_set":0.0,"strata":[{"name":"1767225660.000-1767225720.000/39287979","bounds":[1767225660.0,1767225720.0],"period":[1767225660.0,1767225720.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.3852664117055715,0.0,0.0,0.0,0.0,0.0,0.053657254827312505,5.048158701661367,33.47746735154009,10.0,2.6500000000000004,0.31623189753490405],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"8e1fb1de4a5a009ee4b2addfa091819b76dc7cc0","stratum":0,"weight":3.1752676678897656,"forecast":0.410953866434232,"timestamp":1798511994.927,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"2"},"label":1},{"task":"d72a1d870f3d7668f571d98ba705d19b76dc7cc0","stratum":0,"weight":3.422505524050601,"forecast":0.2781746568009492,"timestamp":1798511994.926,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"6"},"label":0},{"task":"4dcd3f187d11b1409ef290bf53fbd19b76dc7cc0","stratum":0,"weight":3.818078088127391,"forecast":0.18670849987717514,"timestamp":1798511994.926,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"4"},"label":0}]}'
    '3': '{"number":3,"end":1767225780.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.2721353133736615,0.014104040077329174,2.0952270361596654,0.7182894714046197,1.002157991221109,0.05847308211642998,3.2548359071528203],"level_set":0.0,"strata":[{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.721353133736615,0.0,0.0,0.0,0.0,0.0,0.09402693384886117,4.104290095094285,34.92045060266109,10.0,2.6500000000000004,0.5847308211642998],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"1fdbea77243c5d1b822b1255528aa19b76dd6720","stratum":0,"weight":2.922747006714219,"forecast":0.40959724405074194,"timestamp":1798511995.917,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"4"},"label":1},{"task":"228eec2ec76b7a56acb0eb9994fad19b76dd6720","stratum":0,"weight":2.9930411655468587,"forecast":0.3525173231248542,"timestamp":1798511995.917,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"6"},"label":null},{"task":"6d6462ef3d38774e6bf0ea886c8db19b76dd6720","stratum":0,"weight":3.019208564909198,"forecast":0.33706395407568757,"timestamp":1798511995.917,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0}]}'
    '4': '{"number":4,"end":1767225840.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.27989995719466726,0.01826200076146946,2.0834647423903307,0.8080205485804242,1.005958071530139,0.06113795347056524,3.1373770490824047],"level_set":0.0,"strata":[{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.7989995719466725,0.0,0.0,0.0,0.0,0.0,0.12174667174312974,4.138034450853214,34.72441237317218,10.0,2.6500000000000004,0.6113795347056524],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"7531b8b2166c29770d77e6737671f19b76de5180","stratum":0,"weight":2.919037465073583,"forecast":0.4141522182390695,"timestamp":1798511997.169,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1},{"task":"98fa519a902cb32aa5317965364eb19b76de5180","stratum":0,"weight":2.8886520968556955,"forecast":0.46620391419464946,"timestamp":1798511997.168,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"2"},"label":0},{"task":"92efb4e011ff52d84731d59cd37b819b76de5180","stratum":0,"weight":3.185679556469709,"forecast":0.267380019862707,"timestamp":1798511997.168,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0}]}'
    '5': '{"number":5,"end":1767225900.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.1755864731226039,0.01542982016741442,2.293561693991388,0.5547172037823327,0.5942254607041293,0.01743044673819532,4.46046324255921],"level_set":0.0,"strata":[{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.755864731226039,0.0,0.0,0.0,0.0,0.0,0.1028654677827628,2.6156653702601527,38.2260282331898,10.0,2.6500000000000004,0.1743044673819532],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"c6eca14bcf40c1e25aa760dd154b119b76df3be0","stratum":0,"weight":3.3319807712513856,"forecast":0.13021452434161807,"timestamp":1798511999.608,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"5"},"label":1},{"task":"620ff1853b698d6a6975d9291f89419b76df3be0","stratum":0,"weight":7.43410540426535,"forecast":0.01102844134787416,"timestamp":1798511999.608,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0},{"task":"c86318738d6eb2b2b7c03b39ab2fd19b76df3be0","stratum":0,"weight":2.466795146389008,"forecast":0.3747894000537159,"timestamp":1798511999.608,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null}]}'
    '6': '{"number":6,"end":1767225960.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.14871967307077424,0.005949075160926326,2.353286278763744,0.38897147566938756,0.5706555153967443,0.03378375693113032,5.118590441505448],"level_set":0.0,"strata":[{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.4871967307077425,0.0,0.0,0.0,0.0,0.0,0.03966050107284218,2.429168422185376,39.22143797939573,10.0,2.6500000000000004,0.33783756931130315],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"2b49582573b8d7da727d2c598691b19b76e02640","stratum":0,"weight":2.8974331314215966,"forecast":0.18473603741077593,"timestamp":1798512002.093,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"0"},"label":0},{"task":"26c927292d1c975bf2a12e6d0945d19b76e02640","stratum":0,"weight":3.052314516077532,"forecast":0.15747418095211915,"timestamp":1798512002.093,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"5"},"label":null},{"task":"1bdae948d7df11921e085c40f6a8819b76e02640","stratum":0,"weight":8.530984069175748,"forecast":0.0061024650305781195,"timestamp":1798512002.093,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0}]}'
    '7': '{"number":7,"end":1767226020.0,"restart":false,"admitted":false,"counts":[10,10,2650000],"summary":[6,3,0.17244252816765446,0.011294417123159643,2.338100507325616,0.48192598125591557,0.6046911477581928,0.022884548673117316,4.856692568484719],"level_set":0.0,"strata":[{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.7244252816765446,0.0,0.0,0.0,0.0,0.0,0.07529611415439763,2.6310716503069944,38.96834178876027,10.0,2.6500000000000004,0.22884548673117316],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEDjEqV5E/3gP+mjESSSre8/pojH2Xg8REAAAAAAAAAUQMuaADq1GPM/lkFy0asN+T/rWYFsoGMwQAAAAAAAABRAy5oAOrUY8z+WQXLRqw35P+tZgWygYzBAAAAAAAAAFEDjEqV5E/3gP+mjESSSre8/pojH2Xg8REA=","versions":{"7":[10.0,1.7244252816765446,2.555775536152597,80.94487614141198]},"segments":{"length":{"0":[3.3333333333333335,0.57696813342716,0.9126028323275323,13.175076572798462],"2":[1.6666666666666667,0.2319400303594131,0.45479749473046893,5.4630555412228565],"3":[1.6666666666666667,0.5193382052708915,0.564034755236501,4.296119136752011],"4":[1.6666666666666667,0.38264796024118614,0.5291246234827605,4.658137123602079],"5":[1.6666666666666667,0.01353095237789376,0.09521583037533446,13.49081269023533]}}},"classes":null}],"rows":[{"task":"f1d86ca7714c7610af03644694b3a19b76e110a0","stratum":0,"weight":2.577671482051206,"forecast":0.31160292316253485,"timestamp":1798512007.069,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"3"},"label":null},{"task":"fc1ffcb916b7a9552721e3524d41f19b76e110a0","stratum":0,"weight":3.277833324733714,"forecast":0.13916401821564786,"timestamp":1798512007.069,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"2"},"label":null},{"task":"ea7e883b2aac6593a30c4ef21b33d19b76e110a0","stratum":0,"weight":2.794882274161247,"forecast":0.22958877614471168,"timestamp":1798512007.069,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null}]}'
leadline:{mail}:sample:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3054939293143403,0.017637616278114804,2.084171315478201,0.8400582678966849,1.0714885165051897,0.04931591487291689,3.1815304188167017],"level_set":0.0,"strata":[{"name":"1767225600.000-1767225660.000/39287979","bounds":[1767225600.0,1767225660.0],"period":[1767225600.0,1767225660.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.054939293143403,0.0,0.0,0.0,0.0,0.0,0.11758410852076537,4.390806246735028,34.73618859130335,10.0,2.6500000000000004,0.4931591487291689],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"5e627af0969f33e9979933455430219b76db9260","stratum":0,"weight":2.9604548175279914,"forecast":0.47293311313909403,"timestamp":1798511994.173,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"5"},"label":null},{"task":"6f5e903f662cc94fa0264f866bd4519b76db9260","stratum":0,"weight":3.2397579205658413,"forecast":0.27582217755759325,"timestamp":1798511994.173,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null},{"task":"26888fab592ce857e30f3c19cf41c19b76db9260","stratum":0,"weight":3.081917368830843,"forecast":0.34491330218575367,"timestamp":1798511994.173,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"6"},"label":null}]}'
leadline:{mail}:sample:expiries:
  zset:
    '1': 1775001960.0
leadline:{mail}:sealed:bodies:
  hash:
    050e9d59ff07a45e46f71e8dd4a5a: '["p754",1798512008.31,1,0.45999999999999996,[],"7",{"length":5},{"text":"t754"},false]'
    3c5b0888ad565016648489bfbc8b7: '["p763",1798512008.31,1,0.37,[],"7",{"length":0},{"text":"t763"},false]'
    a591af384c25c8c3274cfb06512cf: '["p736",1798512008.31,0,0.36,[],"7",{"length":1},{"text":"t736"},false]'
    a9819251baeeac659ce4dbde39d60: '["p745",1798512008.31,0,0.45,[],"7",{"length":3},{"text":"t745"},false]'
    c2115fcfa4b3eff5fe4f7bd5e6f10: '["p772",1798512008.31,1,0.28,[],"7",{"length":2},{"text":"t772"},false]'
    ce58a24ab3ff2768eecaecccb5258: '["p781",1798512008.31,1,0.18999999999999995,[],"7",{"length":4},{"text":"t781"},false]'
    e5db30a157035e3c51cd79630b2f0: '["p727",1798512008.31,0,0.27,[],"7",{"length":6},{"text":"t727"},false]'
    f85259564e95ef0bf8f884fb834b3: '["p700",1798512008.31,0,0.0,[],"7",{"length":0},{"text":"t700"},false]'
    fc265aeeb236ec43d5b1f477943ce: '["p718",1798512008.31,0,0.18,[],"7",{"length":4},{"text":"t718"},false]'
leadline:{mail}:sealed:tally:
  hash:
    arrivals: '9'
    doubt: '2650000'
    doubt@1798512000.0: '2650000'
    predictions: '10'
    predictions@1798512000.0: '10'
    scored: '10'
    scored@1798512000.0: '10'
leadline:{mail}:sealed:uniform:
  zset:
    a591af384c25c8c3274cfb06512cf: 16689193800522.0
    a9819251baeeac659ce4dbde39d60: 138121516589994.0
    c2115fcfa4b3eff5fe4f7bd5e6f10: 144860889444477.0
    e5db30a157035e3c51cd79630b2f0: 81070287375143.0
    f85259564e95ef0bf8f884fb834b3: 90120369472595.0
    fc265aeeb236ec43d5b1f477943ce: 22570762289800.0
leadline:{mail}:seen:
  hash:
    '4': '[1767225840.0,["b9613dc588149c05b62f8e0a775a1","92efb4e011ff52d84731d59cd37b8","98fa519a902cb32aa5317965364eb","bded3feddf1f6cf550b9c0fb5f6cc","178bc3b1c51ee299721e3f0aa5029","7531b8b2166c29770d77e6737671f","6ff3f685f715dfa2b228b378a2b25","91662d9ce877c4d7b9dad272fdabd"]]'
    '5': '[1767225900.0,["c86318738d6eb2b2b7c03b39ab2fd","18bca19ddfeac7abcaf087bdbfc29","c16bc76c67de695eb8c3534a5267a","620ff1853b698d6a6975d9291f894","c6eca14bcf40c1e25aa760dd154b1","8929b064f11d6dcda06180bc1e620","2919be5bd64b517a08047ae28e86d","813e5bfce914b5e5565e9da88ccd2"]]'
    '6': '[1767225960.0,["2b49582573b8d7da727d2c598691b","26c927292d1c975bf2a12e6d0945d","6b6c483be99cd0dbc4bee62344d9c","2c8f3cf6ff1c516bc21bb926b39da","1bdae948d7df11921e085c40f6a88","1a03c5cc5322590aafda0d323333c","ee150abbe0f09d7a587c5763822e7","868a2cfa89255717428fecabddd6f","4161dc9b2935a7c1805dfebc7f702"]]'
    '7': '[1767226020.0,["ea7e883b2aac6593a30c4ef21b33d","6ffa132ece103e44f40544556da5e","4786ed903070a0908d08f566a82e4","f1d86ca7714c7610af03644694b3a","fc1ffcb916b7a9552721e3524d41f","45f20b7fe519e62be071af345b32b","cbddf9ed0cefe4454af6e5ca976e7","3f7fe40f492e1d2e239cd80bcdec9"]]'
leadline:{mail}:strata:
  hash:
    1767225720.000-1767225780.000/39287979: '{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.721353133736615,0.0,0.0,0.0,0.0,0.0,0.09402693384886117,4.104290095094285,34.92045060266109,10.0,2.6500000000000004,0.5847308211642998],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEAw7eMFsj/vPxTSydAVCfw/bTsoYqYfO0AAAAAAAAAUQHBKcpLQ6vs/oU/K8XkQAkB9E4hSrFovQAAAAAAAABRAcEpyktDq+z+hT8rxeRACQH0TiFKsWi9AAAAAAAAAFEAw7eMFsj/vPxTSydAVCfw/bTsoYqYfO0A=","versions":{"7":[10.0,2.721353133736615,4.010263161245423,54.24726511921367]},"segments":{"length":{"1":[1.6666666666666667,0.4746368707706856,0.72490813826241,5.225698655163719],"3":[1.6666666666666667,0.5617732567928126,0.7519931319078048,5.032014274848663],"4":[3.3333333333333335,0.7650091496302637,1.1213154026449577,18.08242170640456],"6":[3.3333333333333335,0.9199338565428533,1.4120464884302513,11.52375973135594]}}},"classes":[{"0":4,"1":4},{"1":2}]}'
    1767225780.000-1767225840.000/39287979: '{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.7989995719466725,0.0,0.0,0.0,0.0,0.0,0.12174667174312974,4.138034450853214,34.72441237317218,10.0,2.6500000000000004,0.6113795347056524],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkCfFKOBj2T6P5+qYfhaKwRAGg6zHwxuQUCrqqqqqqoKQP9hzUQkZPI/uE2mCAHs9z8Mwl5zpxMlQKuqqqqqqgpA/2HNRCRk8j+4TaYIAez3PwzCXnOnEyVAq6qqqqqqGkCfFKOBj2T6P5+qYfhaKwRAGg6zHwxuQUA=","versions":{"7":[10.0,2.798999571946673,4.016287779110085,52.289617484706746]},"segments":{"length":{"1":[1.6666666666666667,0.3345646783131414,0.6553552337307214,5.751334133963541],"2":[1.6666666666666667,0.7770065236577491,0.7833430870332779,4.81442016142616],"3":[3.3333333333333335,0.9048283204565729,1.4326713606219905,10.61893185489903],"6":[3.3333333333333335,0.7826000495192095,1.1449180977240945,17.42987249490225]}}},"classes":[{"0":4,"1":4},{"1":2}]}'
    1767225840.000-1767225900.000/39287979: '{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,1.755864731226039,0.0,0.0,0.0,0.0,0.0,0.1028654677827628,2.6156653702601527,38.2260282331898,10.0,2.6500000000000004,0.1743044673819532],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkBzOzABTt/wP+VyXS5pV/g/Lh8dG8XHSECrqqqqqqoKQA+jOTlvceY/dSOW+gi67z9J1raclDYmQKuqqqqqqgpAD6M5OW9x5j91I5b6CLrvP0nWtpyUNiZAq6qqqqqqGkBzOzABTt/wP+VyXS5pV/g/Lh8dG8XHSEA=","versions":{"7":[10.0,1.755864731226039,2.51279990247739,74.3410540426535]},"segments":{"length":{"1":[3.3333333333333335,0.5027035091709582,0.668223494599473,24.780351347551168],"3":[1.6666666666666667,0.1216200261851039,0.346360984835664,6.7867824083446004],"4":[1.6666666666666667,0.6246490000895265,0.5728380343906179,4.11132524398168],"5":[3.3333333333333335,0.5068921957804505,0.9253773886516352,11.106602570837952]}}},"classes":[{"0":4,"1":4},{"1":2}]}'
    1767225900.000-1767225960.000/39287979: '{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,1.4871967307077425,0.0,0.0,0.0,0.0,0.0,0.03966050107284218,2.429168422185376,39.22143797939573,10.0,2.6500000000000004,0.33783756931130315],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkCVS4yJyzfqPx3jlnMuzPY/1gUS6MVvTECrqqqqqqoKQBwolw9SX+U/l/yoaXze7j95D5OPSFkkQKuqqqqqqgpAHCiXD1Jf5T+X/KhpfN7uP3kPk49IWSRAq6qqqqqqGkCVS4yJyzfqPx3jlnMuzPY/1gUS6MVvTEA=","versions":{"7":[10.0,1.4871967307077425,2.3895079211125343,85.30984069175747]},"segments":{"length":{"0":[1.6666666666666667,0.3078933956846266,0.4762830197097528,4.829055219035995],"2":[1.6666666666666667,0.3342738175942388,0.48723359907629904,4.70545236575463],"3":[3.3333333333333335,0.415599616171391,0.5869657704330705,28.43661356391916],"5":[3.3333333333333335,0.42942990125748604,0.8390255318934117,11.87946261803943]}}},"classes":[{"0":5,"1":4},{"1":1}]}'
    1767225960.000-1767226020.000/39287979: '{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[10,10,2650000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":4,"1":4},{"1":2}]}'
leadline:{mail}:tally:
  hash:
    arrivals: '7'
    doubt: '2650000'
    doubt@1798512000.0: '2650000'
    predictions: '10'
    predictions@1798512000.0: '10'
    scored: '10'
    scored@1798512000.0: '10'
leadline:{mail}:top:
  zset:
    000000000003786167795af2284c1be115684e526: -0.45
    000000000004a6d598f537aae52b8adc7a52680ce: -1.54
    000000000005c8d96363e078388a843a5194d32fe: -1.63
    00000000000692083feac9f3fc49d4bfc0e308bad: -1.72
    000000000007211c63e7f9b81a21b560bf65aae70: -1.81
leadline:{mail}:uniform:
  zset:
    211c63e7f9b81a21b560bf65aae70: 46207569648647.0
    2a761642e98b0dd3fa27b502e0504: 60446481352652.0
    786167795af2284c1be115684e526: 68949649816750.0
    7bb4355663e6daf297bac0d247a6e: 36208089849629.0
    92083feac9f3fc49d4bfc0e308bad: 96520122378780.0
    c8d96363e078388a843a5194d32fe: 6396611258477.0
leadline:{mail}:views:
  hash:
    report: '{"model":"mail","updated_at":1767226020.0,"fresh_until":1767226200.0,"failure":null,"health":"ok","health_reason":"The error was 12.2% in the 4 min up to 2026-01-01 00:06 UTC.","covers_until":1767225960.0,"error":0.1215372520060192,"lower":0.0,"upper":0.2794010692924057,"audit":0.012404518980901048,"confidence":0.265,"level_set":0.0,"error_limit":0.2,"breached":false,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":0.75,"estimates":[{"name":"class_ratio","labels":{"class":"ham","metric":"precision"},"value":1.0,"lower":0.3826721166268673,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"recall"},"value":0.9700264329910415,"lower":0.7229857594300244,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"f1"},"value":0.9847851955146356,"lower":0.5189915060175575,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"prevalence"},"value":0.6443123390698077,"lower":0.23945317451912806,"upper":0.8913504400670651},{"name":"class_ratio","labels":{"class":"spam","metric":"precision"},"value":0.9485004291471796,"lower":0.3743640655302859,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"recall"},"value":1.0,"lower":0.4796752857489507,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"f1"},"value":0.9735696384345367,"lower":0.4285505706581746,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"prevalence"},"value":0.35568766093019233,"lower":0.10864955993293482,"upper":0.7605468254808718},{"name":"macro_ratio","labels":{"metric":"precision"},"value":0.9742502145735898,"lower":0.5419699675205691,"upper":1.0},{"name":"macro_ratio","labels":{"metric":"recall"},"value":0.9850132164955208,"lower":0.40372925682202665,"upper":1.0},{"name":"macro_ratio","labels":{"metric":"f1"},"value":0.9791774169745862,"lower":0.5490438223608276,"upper":1.0},{"name":"version_traffic_ratio","labels":{"version":"7"},"value":1.0,"lower":null,"upper":null},{"name":"version_labels","labels":{"version":"7"},"value":9.0,"lower":null,"upper":null},{"name":"version_error_ratio","labels":{"version":"7"},"value":0.012404518980901091,"lower":0.0,"upper":0.48680759401891066},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"3"},"value":0.25,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"3"},"value":3.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"3"},"value":0.0,"lower":0.0,"upper":0.8256697606172894},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"1"},"value":0.16666666666666669,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"1"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"1"},"value":0.181668409751364,"lower":0.00003233226450762548,"upper":0.9489091962619335},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"5"},"value":0.16666666666666669,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"5"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"5"},"value":0.060447446017712875,"lower":0.0,"upper":0.8292264060194249},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"6"},"value":0.16666666666666669,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"6"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"6"},"value":0.03246859962062326,"lower":0.0,"upper":0.8997688837266937},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"4"},"value":0.125,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"4"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"4"},"value":0.0,"lower":0.0,"upper":0.9479082162980799},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"2"},"value":0.08333333333333334,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"2"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"2"},"value":0.0,"lower":0.0,"upper":0.9497662584724833},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"0"},"value":0.04166666666666667,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"0"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"0"},"value":0.0,"lower":0.0,"upper":0.994100088999241}],"breakdown":{"classes":{"ham":{"precision":{"value":1.0,"lower":0.3826721166268673,"upper":1.0},"recall":{"value":0.9700264329910415,"lower":0.7229857594300244,"upper":1.0},"f1":{"value":0.9847851955146356,"lower":0.5189915060175575,"upper":1.0},"prevalence":{"value":0.6443123390698077,"lower":0.23945317451912806,"upper":0.8913504400670651}},"spam":{"precision":{"value":0.9485004291471796,"lower":0.3743640655302859,"upper":1.0},"recall":{"value":1.0,"lower":0.4796752857489507,"upper":1.0},"f1":{"value":0.9735696384345367,"lower":0.4285505706581746,"upper":1.0},"prevalence":{"value":0.35568766093019233,"lower":0.10864955993293482,"upper":0.7605468254808718}}},"macro":{"precision":{"value":0.9742502145735898,"lower":0.5419699675205691,"upper":1.0},"recall":{"value":0.9850132164955208,"lower":0.40372925682202665,"upper":1.0},"f1":{"value":0.9791774169745862,"lower":0.5490438223608276,"upper":1.0},"prevalence":null},"expected_cost":null,"limits":[],"versions":{"7":{"share":1.0,"labels":9,"error":{"value":0.012404518980901091,"lower":0.0,"upper":0.48680759401891066}}},"segments":{"length":{"3":{"share":0.25,"labels":3,"error":{"value":0.0,"lower":0.0,"upper":0.8256697606172894}},"1":{"share":0.16666666666666669,"labels":1,"error":{"value":0.181668409751364,"lower":0.00003233226450762548,"upper":0.9489091962619335}},"5":{"share":0.16666666666666669,"labels":1,"error":{"value":0.060447446017712875,"lower":0.0,"upper":0.8292264060194249}},"6":{"share":0.16666666666666669,"labels":1,"error":{"value":0.03246859962062326,"lower":0.0,"upper":0.8997688837266937}},"4":{"share":0.125,"labels":1,"error":{"value":0.0,"lower":0.0,"upper":0.9479082162980799}},"2":{"share":0.08333333333333334,"labels":1,"error":{"value":0.0,"lower":0.0,"upper":0.9497662584724833}},"0":{"share":0.04166666666666667,"labels":1,"error":{"value":0.0,"lower":0.0,"upper":0.994100088999241}}}},"regions":[],"verification_baseline":0.35568766093019233,"unverified_positives":8.227506437207694},"window_predictions":40,"predictions_total":70,"resent_predictions_total":0,"verified_positives_total":5,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{"skipped":3,"accepted":13,"late":4,"corrected":1,"duplicate":1},"spending":{"audit":{"budget":3.0,"budget_left":3,"reserve":0.0,"reserve_left":0,"requests_total":21,"open_requests":3,"window_labels":9},"verify":{"budget":1.0,"budget_left":1,"reserve":0.0,"reserve_left":0,"requests_total":7,"open_requests":1,"window_labels":4}},"response_rate":0.8125,"label_latency_median":9.5367431640625e-7,"label_latency_p95":120.00000095367432,"labellers":{"a":{"labels":13,"agreement":null,"latency":9.5367431640625e-7}},"started_at":1767225600.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"evidence_at":1767225960.0,"waiting_since":1767226020.0,"waited_working_time":0.0,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225900.0,"error":0.10794501840060194,"lower":0.0,"upper":0.30741602719761557,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767225960.0,"error":0.11543444588171164,"lower":0.0,"upper":0.24375596973841873,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767226020.0,"error":0.1215372520060192,"lower":0.0,"upper":0.2794010692924057,"confidence":0.265,"breached":false,"verification_yield":0.75}]}'
leadline:{photos}:bodies:
  hash:
    6a3d247d4ea5ed27148958f6c21af: '["föto 6/1",1798512007.069,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
    81c53aade4f7919125717716027ea: '["föto 8/0",1798512009.529,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
    83797c886d76815f1d30de3248eab: '["föto 7/1",1798512008.31,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
leadline:{photos}:core:
  hash:
    core: '{"classes":["cat","dog","fox"],"started_at":1767225600.0,"saved_at":1767225960.0,"format":2,"error_limit":null,"round":6,"accounts":{"audit":{"requests_total":1,"credit":0.0,"earned":0.0,"waited_rounds":5,"period_length":86400.0,"period_start":1767225600.0,"spent":1,"forfeited":0.0}},"traffic":{"hours":{"490896":[12,0,0]},"batch":null,"peak":2.0,"recent_traffic":11.514936756930558,"recent_usual":0.0,"recent_seconds":345.44810270791675},"pending":{"counts":{"1767225660.0":[2,2,600000],"1767225720.0":[2,2,600000],"1767225780.0":[2,2,600000],"1767225840.0":[2,2,600000],"1767225900.0":[2,2,600000]},"rank_limit":97589538079522},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":null},"rollouts":{"shares":{"":1.0},"serving":[""],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"predictions_total":12,"resent_predictions_total":0,"labels_total":{},"verified_positives":0,"verified_positives_total":0,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"waiting_since":1767225660.0,"ids_repeated_at":null}'
leadline:{photos}:gate:
  hash:
    offset:48d899b1ce9943f3ba0247d677137d0d/0: '110'
    offset:714aa013317c4f92bc839164dd403d8e/0: '24'
    rank_limit: '126730783689910'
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
    964cde65f8afb0d07db1: '"964cde65f8afb0d07db1340fdbc8619b76db9260"'
leadline:{photos}:latest_tasks:expiries:
  zset:
    964cde65f8afb0d07db1: 1775347260.0
leadline:{photos}:ledger:
  hash:
    964cde65f8afb0d07db1340fdbc8619b76db9260: '{"key":"964cde65f8afb0d07db1340fdbc8619b76db9260","record":["föto 0/0",1798511994.173,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767571260.0,"status":"open","annotations":[],"latency":null}],"unrequested":[],"drawn":[1,0,1.9999999994075885],"target":null,"labelled_at":null}'
leadline:{photos}:requests:
  hash:
    photos:964cde65f8afb0d07db1340fdbc8619b76db9260:1: '{"request_id":"photos:964cde65f8afb0d07db1340fdbc8619b76db9260:1","id":"föto 0/0","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-05T00:01:00Z"}'
leadline:{photos}:revision:
  string: '8'
leadline:{photos}:rounds:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":false,"counts":[2,2,600000],"summary":[2,1,0.36252466627497093,3.8739971713909427e-19,2.0,0.725049333580007,0.4622010652343838,0.01768326927609955,2.0000000005924115],"level_set":0.0,"strata":[{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[0,0,0],"pool":[2.0,0.0,0.0,0.0,0.0,0.7250493325499419,0.0,0.0,0.0,0.0,0.0,0.0,0.4622010652343838,4.0,2.0,0.6,0.0353665385521991],"pool_size":2,"slices":{"packed_classes":"AAAAAAAAAEByPGmomjPnPyXq1sazlN0/6FoUAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQJhQjOB4794/Q9hxMXh11z/oWhQAAAAQQAAAAAAAAABAmFCM4Hjvzj9uFP+IeDLLP+haFAAAABBA","versions":{"(missing)":[2.0,0.7250493325499419,0.4622010652343838,4.000000001184823]},"segments":{}},"classes":null}],"rows":[{"task":"964cde65f8afb0d07db1340fdbc8619b76db9260","stratum":0,"weight":1.9999999994075885,"forecast":0.3625246668973854,"timestamp":1798511994.173,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null}]}'
leadline:{photos}:seen:
  hash:
    '1': '[1767225660.0,["964cde65f8afb0d07db1340fdbc86","a429814baa4259075d7b1c4eed2be"]]'
    '2': '[1767225720.0,["a337cc88d3c8dab26b03ab2c72660","de7cfabf607e4408c2860d0b23719"]]'
    '3': '[1767225780.0,["99638368c4f3d03d1153e7c5c8df8","c4de20f2f068f2a7b8e41f987cc39"]]'
    '4': '[1767225840.0,["24d577960b5aae0c73e3c20ad9ba8","cbe5cf45b3dd41d65de6e7b670815"]]'
    '5': '[1767225900.0,["1e2fc0643433c0f79c4b9a319ce53","731cdf591349460af7a7e72d5b321"]]'
    '6': '[1767225960.0,["b99bfe13fe7061fa7ec2617a8b023","9a5eda654463969f163aa5c3fffb8"]]'
leadline:{photos}:strata:
  hash:
    1767225600.000-1767226500.000/e6c923b4: '{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[12,12,3600000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":12},{}]}'
leadline:{photos}:tally:
  hash:
    arrivals: '6'
    doubt: '1800000'
    doubt@1798512000.0: '1800000'
    predictions: '6'
    predictions@1798512000.0: '6'
    scored: '6'
    scored@1798512000.0: '6'
leadline:{photos}:uniform:
  zset:
    6a3d247d4ea5ed27148958f6c21af: 11125151897243.0
    81c53aade4f7919125717716027ea: 109286562313897.0
    83797c886d76815f1d30de3248eab: 126730783689910.0
leadline:{photos}:views:
  hash:
    report: '{"model":"photos","updated_at":1767225960.0,"fresh_until":1767226140.0,"failure":null,"health":"waiting","health_reason":"There is no estimate until a round''s audit requests have been answered.","covers_until":null,"error":null,"lower":null,"upper":null,"audit":null,"confidence":0.3,"level_set":0.0,"error_limit":null,"breached":null,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"window_predictions":12,"predictions_total":12,"resent_predictions_total":0,"verified_positives_total":0,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{},"spending":{"audit":{"budget":1.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":1,"open_requests":1,"window_labels":0},"verify":{"budget":0.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0}},"response_rate":null,"label_latency_median":null,"label_latency_p95":null,"labellers":{},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"evidence_at":null,"waiting_since":1767225660.0,"waited_working_time":300.0,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null}]}'
leadline:{photos}:waiting:
  hash:
    1e2fc0643433c0f79c4b9a319ce53: '[24267605436752,1767225840.0,["föto 4/0",1798511999.608,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
    a337cc88d3c8dab26b03ab2c72660: '[97589538079522,1767225660.0,["föto 1/1",1798511994.927,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]]'
    b99bfe13fe7061fa7ec2617a8b023: '[8654250196234,1767225900.0,["föto 5/0",1798512002.093,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
