leadline:format:
  string: '2'
leadline:{_unrouted}:counters:
  hash:
    dead_letters:missing_field: '1'
leadline:{_unrouted}:gate:
  hash:
    offset:302bb80ab69c404e90ae2a8c52b8716c/0: '34'
    offset:5902225233f744e39011475f03a77d87/0: '110'
leadline:{mail}:archive:
  hash:
    26888fab592ce857e30f0436e56c819b76db9260: '{"key":"26888fab592ce857e30f0436e56c819b76db9260","record":["p27",1798515233.208,0,0.27,[],"7",{"length":6},{"text":"t27"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,0,3.083837221862852],"target":1,"labelled_at":null,"screened":null}'
    5e627af0969f33e997993e197431419b76db9260: '{"key":"5e627af0969f33e997993e197431419b76db9260","record":["p54",1798515233.209,1,0.45999999999999996,[],"7",{"length":5},{"text":"t54"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,1,2.9630751077579824],"target":1,"labelled_at":null,"screened":null}'
    6894dd56b20fc1cbffc2dfcd6fa2c19b76db9260: '{"key":"6894dd56b20fc1cbffc2dfcd6fa2c19b76db9260","record":["p18",1798515233.208,0,0.18,[],"7",{"length":4},{"text":"t18"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[1,2,3.2678810000393614],"target":1,"labelled_at":null,"screened":null}'
    6f5e903f662cc94fa0260c185ed8c19b76db9260: '{"key":"6f5e903f662cc94fa0260c185ed8c19b76db9260","record":["p81",1798515233.209,1,0.18999999999999995,[],"7",{"length":4},{"text":"t81"},false],"touched_at":1767225660.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225660.0,"expires_at":1767225780.0,"status":"expired","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"screened":null}'
leadline:{mail}:archive:expiries:
  zset:
    26888fab592ce857e30f0436e56c819b76db9260: 1775001660.0
    5e627af0969f33e997993e197431419b76db9260: 1775001660.0
    6894dd56b20fc1cbffc2dfcd6fa2c19b76db9260: 1775001660.0
    6f5e903f662cc94fa0260c185ed8c19b76db9260: 1775001660.0
leadline:{mail}:backlog:
  hash:
    1fdbea77243c5d1b822b000fb808d: '["p263",1798515235.188,1,0.37,[],"7",{"length":4},{"text":"t263"},false]'
    45f20b7fe519e62be071c6c764197: '["p672",1798515247.451,1,0.28,[],"7",{"length":0},{"text":"t672"},false]'
    813e5bfce914b5e5565ea8fcff97f: '["p472",1798515238.62,1,0.28,[],"7",{"length":3},{"text":"t472"},false]'
    c96e2cf9f61b1a6372792dc2c4370: '["p72",1798515233.209,1,0.28,[],"7",{"length":2},{"text":"t72"},false]'
leadline:{mail}:bodies:
  hash:
    211c63e7f9b81a21b5608d4962acd: '["p881",1798515249.829,1,0.18999999999999995,[],"7",{"length":6},{"text":"t881"},false]'
    786167795af2284c1be1a23e76780: '["p845",1798515249.829,0,0.45,[],"7",{"length":5},{"text":"t845"},false]'
    8a3440b0fabf6e7a4b5df91d2ddba: '["p836",1798515249.829,0,0.36,[],"7",{"length":3},{"text":"t836"},false]'
    92083feac9f3fc49d4bf66bf4b3dd: '["p872",1798515249.829,1,0.28,[],"7",{"length":4},{"text":"t872"},false]'
    a6d598f537aae52b8adccd7698d1d: '["p854",1798515249.829,1,0.45999999999999996,[],"7",{"length":0},{"text":"t854"},false]'
    c8d96363e078388a843aba61b8cc6: '["p863",1798515249.829,1,0.37,[],"7",{"length":2},{"text":"t863"},false]'
    dd3ba448e3574e59fc191a9269b55: '["p827",1798515249.829,0,0.27,[],"7",{"length":1},{"text":"t827"},false]'
leadline:{mail}:cohort_labels:
  hash:
    '1': '{"bded3feddf1f6cf550b9c9df4bde4":[["bded3feddf1f6cf550b9c9df4bde4",0,1798515236.523,0,"7",{"length":"1"},"bded3feddf1f6cf550b99c39160e9"],0,3.4347504440730248],"5706d1c7d41aabc0d159713a4ac12":[["5706d1c7d41aabc0d159713a4ac12",0,1798515234.11,1,"7",{"length":"6"},"5706d1c7d41aabc0d1591fa56feb3"],1,null],"91662d9ce877c4d7b9dab24638172":[["91662d9ce877c4d7b9dab24638172",0,1798515236.523,1,"7",{"length":"4"},"91662d9ce877c4d7b9da1649b260b"],1,2.870946840704999],"92efb4e011ff52d8473152931a595":[["92efb4e011ff52d8473152931a595",0,1798515236.523,0,"7",{"length":"3"},"92efb4e011ff52d8473123e504232"],0,3.1692854820506375],"6d6462ef3d38774e6bf0279b95a7e":[["6d6462ef3d38774e6bf0279b95a7e",0,1798515235.188,0,"7",{"length":"3"},"6d6462ef3d38774e6bf08a977587c"],0,3.3398491923774705],"4039a1cb6ad01e919e58907251155":[["4039a1cb6ad01e919e58907251155",0,1798515234.11,1,"7",{"length":"4"},"4039a1cb6ad01e919e5852ac8743a"],1,2.996700531363837],"562d749579e8ff25650d4b7f9e025":[["562d749579e8ff25650d4b7f9e025",0,1798515234.11,0,"7",{"length":"1"},"562d749579e8ff25650d630d3a431"],0,2.9963153469090535],"8528df2c5e2340f7bf000d23fd3f2":[["8528df2c5e2340f7bf000d23fd3f2",0,1798515234.11,0,"7",{"length":"3"},"8528df2c5e2340f7bf00aa4b539a6"],0,2.9210903814558615],"228eec2ec76b7a56acb072fa99d9b":[["228eec2ec76b7a56acb072fa99d9b",0,1798515235.188,1,"7",{"length":"6"},"228eec2ec76b7a56acb0318317363"],1,3.308222320440099],"4e432e7d0e21c0e667429199889bc":[["4e432e7d0e21c0e667429199889bc",0,1798515235.188,1,"7",{"length":"2"},"4e432e7d0e21c0e66742bb3202ae2"],1,3.1961665307645166],"bf09d365b1ee87eaf080b75127479":[["bf09d365b1ee87eaf080b75127479",0,1798515235.188,1,"7",{"length":"1"},"bf09d365b1ee87eaf080f806cf524"],1,null],"2919be5bd64b517a08042c8f7bafd":[["2919be5bd64b517a08042c8f7bafd",0,1798515238.62,1,"7",{"length":"6"},"2919be5bd64b517a0804a8f185bd2"],1,2.886422739751142],"18bca19ddfeac7abcaf039239602b":[["18bca19ddfeac7abcaf039239602b",0,1798515238.62,1,"7",{"length":"1"},"18bca19ddfeac7abcaf03dcb9c364"],1,2.815698880263735],"c86318738d6eb2b2b7c093c1853c7":[["c86318738d6eb2b2b7c093c1853c7",0,1798515238.62,0,"7",{"length":"4"},"c86318738d6eb2b2b7c0b98337573"],0,2.6165847067496926]}'
    '2': '{"1bdae948d7df11921e08ff971654a":[["1bdae948d7df11921e08ff971654a",0,1798515241.241,0,"7",{"length":"3"},"1bdae948d7df11921e086e48aed94"],0,7.862320918949023],"2b49582573b8d7da727d0f1f3cc4a":[["2b49582573b8d7da727d0f1f3cc4a",0,1798515241.242,0,"7",{"length":"0"},"2b49582573b8d7da727d28a5bb15e"],1,3.2412696992633774],"26c927292d1c975bf2a176255b848":[["26c927292d1c975bf2a176255b848",0,1798515241.242,1,"7",{"length":"5"},"26c927292d1c975bf2a1e98e4c9f7"],1,null]}'
leadline:{mail}:cohort_labels:expiries:
  zset:
    '1': 1801107420.0
    '2': 1801107480.0
leadline:{mail}:cohort_rows:
  hash:
    1/0: '[["9f6b1998366554125d8bb3a215ac8",17818456947086,1798515233.208,0,"7",{"length":"1"},"9f6b1998366554125d8b86c85c42e"],["2919be5bd64b517a08042c8f7bafd",20439840833810,1798515238.62,1,"7",{"length":"6"},"2919be5bd64b517a0804a8f185bd2"],["18bca19ddfeac7abcaf039239602b",20609648454059,1798515238.62,1,"7",{"length":"1"},"18bca19ddfeac7abcaf03dcb9c364"]]'
    2/0: '[["adff243019607527290fde44c2a4b",71144197082437,1798515241.242,0,"7",{"length":"4"},"adff243019607527290f35b599f31"],["4786ed903070a0908d082ac290737",53372197087046,1798515247.45,0,"7",{"length":"5"},"4786ed903070a0908d0806200a6e9"],["cbddf9ed0cefe4454af6b6ffe44e7",1749709787761,1798515247.451,1,"7",{"length":"5"},"cbddf9ed0cefe4454af60cfa624a1"]]'
leadline:{mail}:cohort_rows:expiries:
  zset:
    1/0: 1801107420.0
    2/0: 1801107480.0
leadline:{mail}:cohorts:
  hash:
    '1': '{"number":1,"bounds":[1798515180.0,1798515240.0],"span":1798515180.0,"expires_at":1801107420.0,"rank_limit":25713397467770,"rows":3,"newest":1798515238.62,"is_counted":false}'
    '2': '{"number":2,"bounds":[1798515240.0,1798515300.0],"span":1798515240.0,"expires_at":1801107480.0,"rank_limit":100939224598775,"rows":3,"newest":1798515247.451,"is_counted":false}'
leadline:{mail}:core:
  hash:
    core: '{"classes":["ham","spam"],"started_at":1767225600.0,"saved_at":1767226020.0,"format":2,"error_limit":0.2,"round":7,"accounts":{"audit":{"requests_total":21,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":21,"forfeited":0.0,"published":[1767226020.0,3]},"verify":{"requests_total":7,"credit":0.0,"earned":0.0,"waited_rounds":0,"period_length":null,"period_start":0.0,"spent":7,"forfeited":0.0,"published":[0.0,0]}},"traffic":{"hours":{"490896":[70,0,0]},"batch":null,"peak":10.0,"recent_traffic":15.80534130840405,"recent_usual":0.0,"recent_seconds":94.83204785042429},"pending":{"counts":{},"rank_limit":null},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":1767225960.0},"rollouts":{"shares":{"7":1.0},"serving":["7"],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"cohorts_opened":2,"window":[],"covers_until":null,"rows_total":16,"repeats":0.0,"outcomes_total":10,"stamped":0.0,"unmatched_total":0,"last_outcome_at":1767225960.0000038,"longest_gap":0.0,"dropped_until":null,"lost_at":null},"predictions_total":70,"resent_predictions_total":0,"labels_total":{"skipped":3,"accepted":13,"late":4,"corrected":1,"duplicate":1,"outcome":10},"verified_positives":3,"verified_positives_total":3,"state_losses_total":0,"first_request_at":1767225660.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"waiting_since":1767226020.0,"ids_repeated_at":null}'
leadline:{mail}:counters:
  hash:
    stale: '1'
leadline:{mail}:early_labels:
  hash:
    '1': '[[0,1798515244.892,"",null,"never predicted","human",null],1767225960.0000029]'
leadline:{mail}:early_outcomes:
  hash:
    1a03c5cc5322590aafda: '[1767225960.0000038,[[1798515245.896,1]]]'
    2b49582573b8d7da727d: '[1767225960.0000038,[[1798515245.896,1]]]'
    2c8f3cf6ff1c516bc21b: '[1767225960.0000038,[[1798515245.896,1]]]'
    6b6c483be99cd0dbc4be: '[1767225960.0000038,[[1798515245.897,1]]]'
    868a2cfa89255717428f: '[1767225960.0000038,[[1798515245.897,1]]]'
    ee150abbe0f09d7a587c: '[1767225960.0000038,[[1798515245.896,1]]]'
leadline:{mail}:gate:
  hash:
    offset:302bb80ab69c404e90ae2a8c52b8716c/0: '34'
    offset:5902225233f744e39011475f03a77d87/0: '110'
    offset:erasures: '1'
    rank_limit: '55979084832805'
    round: '8'
    top_limit: '-0.45000000000000001'
leadline:{mail}:history:
  hash:
    1767225600.000-1767225660.000: '{"bounds":[1767225600.0,1767225660.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,0.0,9.314793329660196,0.0,3.0445004354420053,0.0,0.0,0.0,0.0,0.0,0.11435671068455645,4.399369597793653,34.665097855176185,10.0,2.6500000000000004,0.5081097781871667],"outcomes":null,"awaits_outcomes":false}'
    1767225660.000-1767225720.000: '{"bounds":[1767225660.0,1767225720.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,8.914106259728753,8.914106259728753,2.6862315033580613,-3.2435098346673197,3.5200643204199094,1.99021849452388,-2.1509537345424015,2.333441257445511,0.09293637543486956,4.076004185901164,34.859852913618646,10.0,2.6500000000000004,0.5800220028626006],"outcomes":null,"awaits_outcomes":false}'
    1767225720.000-1767225780.000: '{"bounds":[1767225720.0,1767225780.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,9.844238043582086,9.844238043582086,3.742269475443601,-3.8092392446350742,4.9253216907700805,2.0854333263984217,-2.6449998381582387,3.415933515619674,0.05682406618908939,5.286088764995824,33.45120778340357,10.0,2.6500000000000004,0.26823121901480723],"outcomes":null,"awaits_outcomes":false}'
    1767225780.000-1767225840.000: '{"bounds":[1767225780.0,1767225840.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,9.474982766828662,9.474982766828662,2.687206656577084,-2.890784818782195,3.02926946590682,2.045012357191573,-1.9509719995807395,2.0246896401509686,0.10713225803099995,4.07360163326744,34.647932119042935,10.0,2.6500000000000004,0.6411302898366589],"outcomes":null,"awaits_outcomes":false}'
    1767225840.000-1767225900.000: '{"bounds":[1767225840.0,1767225900.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,3.0,8.31870632676457,8.31870632676457,2.221136925059467,-2.6878800651499732,2.483782338399552,1.916221212153809,-1.7096451837112507,1.5728653875498946,0.12034400603285092,3.1502839258877895,39.30451630906206,10.0,2.6500000000000004,0.5749174386770604],"outcomes":null,"awaits_outcomes":false}'
    1767225900.000-1767225960.000: '{"bounds":[1767225900.0,1767225960.0],"counts":[10,10,2650000],"evidence":[10.0,3.0,2.0,14.416865922860135,11.103590618212401,1.9404347269297308,2.6910868084049095,7.644612785764897,1.5642900222262566,1.847621086057172,5.2870508204155895,0.15719408820715025,2.7704410773670016,38.45036164158138,10.0,2.6500000000000004,0.4622946181650158],"outcomes":null,"awaits_outcomes":false}'
    1767225960.000-1767226020.000: '{"bounds":[1767225960.0,1767226020.0],"counts":[10,10,2650000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":false}'
    1798515180.000-1798515240.000: '{"bounds":[1798515180.0,1798515240.0],"counts":[0,0,0],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":true}'
    1798515240.000-1798515300.000: '{"bounds":[1798515240.0,1798515300.0],"counts":[0,0,0],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":true}'
leadline:{mail}:history:expiries:
  zset:
    1767225600.000-1767225660.000: 1773225660.0
    1767225660.000-1767225720.000: 1773225720.0
    1767225720.000-1767225780.000: 1773225780.0
    1767225780.000-1767225840.000: 1773225840.0
    1767225840.000-1767225900.000: 1773225900.0
    1767225900.000-1767225960.000: 1773225960.0
    1767225960.000-1767226020.000: 1773226020.0
    1798515180.000-1798515240.000: 1804515240.0
    1798515240.000-1798515300.000: 1804515300.0
leadline:{mail}:in_both:
  set:
  - 211c63e7f9b81a21b5608d4962acd
  - 786167795af2284c1be1a23e76780
  - 92083feac9f3fc49d4bf66bf4b3dd
  - a6d598f537aae52b8adccd7698d1d
leadline:{mail}:inbox:
  list:
  - '{"remember":[[1798515240.0,1798515300.0],62218708163947,[["f85259564e95ef0bf8f8eade18f8c",55258953915340,1798515248.731,0,"7",{"length":"0"},"f85259564e95ef0bf8f838a71a5fd"],["050e9d59ff07a45e46f78510ee15f",19360574665820,1798515248.732,1,"7",{"length":"5"},"050e9d59ff07a45e46f7632e69bf1"]]]}'
  - '{"remember":[[1798515240.0,1798515300.0],38777731883924,[["a6d598f537aae52b8adccd7698d1d",35744774627639,1798515249.829,1,"7",{"length":"0"},"a6d598f537aae52b8adcf4136c6c5"],["211c63e7f9b81a21b5608d4962acd",22449495573846,1798515249.829,1,"7",{"length":"6"},"211c63e7f9b81a21b560fecca75ef"]]]}'
  - '{"label":[0,1798515251.079,"a","mail:6ff3f685f715dfa2b2284bd83fd1d19b76e110a0:1",null,"human",null]}'
  - '{"erase":["p809"]}'
leadline:{mail}:latest_tasks:
  hash:
    178bc3b1c51ee299721e: '"178bc3b1c51ee299721e70ecf5bc919b76de5180"'
    18bca19ddfeac7abcaf0: '"18bca19ddfeac7abcaf039239602b19b76df3be0"'
    1bdae948d7df11921e08: '"1bdae948d7df11921e08ff971654a19b76e02640"'
    228eec2ec76b7a56acb0: '"228eec2ec76b7a56acb072fa99d9b19b76dd6720"'
    26888fab592ce857e30f: '"26888fab592ce857e30f0436e56c819b76db9260"'
    26c927292d1c975bf2a1: '"26c927292d1c975bf2a176255b84819b76e02640"'
    2919be5bd64b517a0804: '"2919be5bd64b517a08042c8f7bafd19b76df3be0"'
    2b49582573b8d7da727d: '"2b49582573b8d7da727d0f1f3cc4a19b76e02640"'
    4039a1cb6ad01e919e58: '"4039a1cb6ad01e919e5890725115519b76dc7cc0"'
    4161dc9b2935a7c1805d: '"4161dc9b2935a7c1805d6c164121a19b76e02640"'
    4e432e7d0e21c0e66742: '"4e432e7d0e21c0e667429199889bc19b76dd6720"'
    562d749579e8ff25650d: '"562d749579e8ff25650d4b7f9e02519b76dc7cc0"'
    5706d1c7d41aabc0d159: '"5706d1c7d41aabc0d159713a4ac1219b76dc7cc0"'
    5e627af0969f33e99799: '"5e627af0969f33e997993e197431419b76db9260"'
    6894dd56b20fc1cbffc2: '"6894dd56b20fc1cbffc2dfcd6fa2c19b76db9260"'
    6d6462ef3d38774e6bf0: '"6d6462ef3d38774e6bf0279b95a7e19b76dd6720"'
    6f5e903f662cc94fa026: '"6f5e903f662cc94fa0260c185ed8c19b76db9260"'
    6ff3f685f715dfa2b228: '"6ff3f685f715dfa2b2284bd83fd1d19b76e110a0"'
    8528df2c5e2340f7bf00: '"8528df2c5e2340f7bf000d23fd3f219b76dc7cc0"'
    91662d9ce877c4d7b9da: '"91662d9ce877c4d7b9dab2463817219b76de5180"'
    92efb4e011ff52d84731: '"92efb4e011ff52d8473152931a59519b76de5180"'
    bded3feddf1f6cf550b9: '"bded3feddf1f6cf550b9c9df4bde419b76de5180"'
    bf09d365b1ee87eaf080: '"bf09d365b1ee87eaf080b7512747919b76dd6720"'
    c6eca14bcf40c1e25aa7: '"c6eca14bcf40c1e25aa7d3f9eed1019b76df3be0"'
    c86318738d6eb2b2b7c0: '"c86318738d6eb2b2b7c093c1853c719b76df3be0"'
    cbddf9ed0cefe4454af6: '"cbddf9ed0cefe4454af6b6ffe44e719b76e110a0"'
    fc1ffcb916b7a9552721: '"fc1ffcb916b7a955272140726c62119b76e110a0"'
leadline:{mail}:latest_tasks:expiries:
  zset:
    178bc3b1c51ee299721e: 1775001960.0
    18bca19ddfeac7abcaf0: 1775002020.0
    1bdae948d7df11921e08: 1775002080.0
    228eec2ec76b7a56acb0: 1775001900.0
    26888fab592ce857e30f: 1775001780.0
    26c927292d1c975bf2a1: 1775002080.0
    2919be5bd64b517a0804: 1775002020.0
    2b49582573b8d7da727d: 1775002080.0
    4039a1cb6ad01e919e58: 1775001840.0
    4161dc9b2935a7c1805d: 1775002080.0
    4e432e7d0e21c0e66742: 1775001900.0
    562d749579e8ff25650d: 1775001840.0
    5706d1c7d41aabc0d159: 1775001840.0
    5e627af0969f33e99799: 1775001780.0
    6894dd56b20fc1cbffc2: 1775001780.0
    6d6462ef3d38774e6bf0: 1775001900.0
    6f5e903f662cc94fa026: 1775001780.0
    6ff3f685f715dfa2b228: 1775002140.0
    8528df2c5e2340f7bf00: 1775001840.0
    91662d9ce877c4d7b9da: 1775001960.0
    92efb4e011ff52d84731: 1775001960.0
    bded3feddf1f6cf550b9: 1775001960.0
    bf09d365b1ee87eaf080: 1775001900.0
    c6eca14bcf40c1e25aa7: 1775002020.0
    c86318738d6eb2b2b7c0: 1775002020.0
    cbddf9ed0cefe4454af6: 1775002140.0
    fc1ffcb916b7a9552721: 1775002140.0
leadline:{mail}:ledger:
  hash:
    178bc3b1c51ee299721e70ecf5bc919b76de5180: '{"key":"178bc3b1c51ee299721e70ecf5bc919b76de5180","record":["p381",1798515236.523,1,0.18999999999999995,[],"7",{"length":3},{"text":"t381"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"skipped","annotations":[[null,1798515237.338,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"screened":null}'
    18bca19ddfeac7abcaf039239602b19b76df3be0: '{"key":"18bca19ddfeac7abcaf039239602b19b76df3be0","record":["p463",1798515238.62,1,0.37,[],"7",{"length":1},{"text":"t463"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798515239.94,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[5,0,2.815698880263735],"target":1,"labelled_at":1767225900.000001,"screened":null}'
    1bdae948d7df11921e08ff971654a19b76e02640: '{"key":"1bdae948d7df11921e08ff971654a19b76e02640","record":["p500",1798515241.241,0,0.0,[],"7",{"length":3},{"text":"t500"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[0,1798515242.553,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[6,0,7.862320918949023],"target":1,"labelled_at":1767225960.000001,"screened":null}'
    228eec2ec76b7a56acb072fa99d9b19b76dd6720: '{"key":"228eec2ec76b7a56acb072fa99d9b19b76dd6720","record":["p272",1798515235.188,1,0.28,[],"7",{"length":6},{"text":"t272"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798515237.339,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,2,3.308222320440099],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    26c927292d1c975bf2a176255b84819b76e02640: '{"key":"26c927292d1c975bf2a176255b84819b76e02640","record":["p572",1798515241.242,1,0.28,[],"7",{"length":5},{"text":"t572"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[1,1798515244.134,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225960.000001,"screened":null}'
    2919be5bd64b517a08042c8f7bafd19b76df3be0: '{"key":"2919be5bd64b517a08042c8f7bafd19b76df3be0","record":["p454",1798515238.62,1,0.45999999999999996,[],"7",{"length":6},{"text":"t454"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[1,1798515239.94,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[5,1,2.886422739751142],"target":1,"labelled_at":1767225900.000001,"screened":null}'
    2b49582573b8d7da727d0f1f3cc4a19b76e02640: '{"key":"2b49582573b8d7da727d0f1f3cc4a19b76e02640","record":["p518",1798515241.242,0,0.18,[],"7",{"length":0},{"text":"t518"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"labelled","annotations":[[1,1798515244.134,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false},{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[6,1,3.2412696992633774],"target":1,"labelled_at":1767225960.000001,"screened":null}'
    4039a1cb6ad01e919e5890725115519b76dc7cc0: '{"key":"4039a1cb6ad01e919e5890725115519b76dc7cc0","record":["p172",1798515234.11,1,0.28,[],"7",{"length":4},{"text":"t172"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798515237.339,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,0,2.996700531363837],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    4161dc9b2935a7c1805d6c164121a19b76e02640: '{"key":"4161dc9b2935a7c1805d6c164121a19b76e02640","record":["p581",1798515241.242,1,0.18999999999999995,[],"7",{"length":0},{"text":"t581"},false],"touched_at":1767225960.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225960.0,"expires_at":1767226080.0,"status":"skipped","annotations":[[null,1798515242.552,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[6,2,3.3132753046477337],"target":1,"labelled_at":null,"screened":null}'
    4e432e7d0e21c0e667429199889bc19b76dd6720: '{"key":"4e432e7d0e21c0e667429199889bc19b76dd6720","record":["p254",1798515235.188,1,0.45999999999999996,[],"7",{"length":2},{"text":"t254"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798515237.339,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,0,3.1961665307645166],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    562d749579e8ff25650d4b7f9e02519b76dc7cc0: '{"key":"562d749579e8ff25650d4b7f9e02519b76dc7cc0","record":["p127",1798515234.11,0,0.27,[],"7",{"length":1},{"text":"t127"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798515237.339,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,1,2.9963153469090535],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    5706d1c7d41aabc0d159713a4ac1219b76dc7cc0: '{"key":"5706d1c7d41aabc0d159713a4ac1219b76dc7cc0","record":["p181",1798515234.11,1,0.18999999999999995,[],"7",{"length":6},{"text":"t181"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[1,1798515237.338,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001,"screened":null}'
    6d6462ef3d38774e6bf0279b95a7e19b76dd6720: '{"key":"6d6462ef3d38774e6bf0279b95a7e19b76dd6720","record":["p227",1798515235.188,0,0.27,[],"7",{"length":3},{"text":"t227"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[0,1798515237.339,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":[3,1,3.3398491923774705],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    6ff3f685f715dfa2b2284bd83fd1d19b76e110a0: '{"key":"6ff3f685f715dfa2b2284bd83fd1d19b76e110a0","record":["p372",1798515236.523,1,0.28,[],"7",{"length":1},{"text":"t372"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"screened":null}'
    8528df2c5e2340f7bf000d23fd3f219b76dc7cc0: '{"key":"8528df2c5e2340f7bf000d23fd3f219b76dc7cc0","record":["p136",1798515234.11,0,0.36,[],"7",{"length":3},{"text":"t136"},false],"touched_at":1767225720.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225720.0,"expires_at":1767225840.0,"status":"labelled","annotations":[[0,1798515237.339,"a","human"]],"latency":120.00000095367432,"by_majority":false}],"unrequested":[],"drawn":[2,2,2.9210903814558615],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    91662d9ce877c4d7b9dab2463817219b76de5180: '{"key":"91662d9ce877c4d7b9dab2463817219b76de5180","record":["p354",1798515236.523,1,0.45999999999999996,[],"7",{"length":4},{"text":"t354"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[1,1798515237.338,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,2,2.870946840704999],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    92efb4e011ff52d8473152931a59519b76de5180: '{"key":"92efb4e011ff52d8473152931a59519b76de5180","record":["p318",1798515236.523,0,0.18,[],"7",{"length":3},{"text":"t318"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798515237.339,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,1,3.1692854820506375],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    bded3feddf1f6cf550b9c9df4bde419b76de5180: '{"key":"bded3feddf1f6cf550b9c9df4bde419b76de5180","record":["p309",1798515236.523,0,0.09,[],"7",{"length":1},{"text":"t309"},false],"touched_at":1767225840.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225840.0,"expires_at":1767225960.0,"status":"labelled","annotations":[[0,1798515237.338,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[4,0,3.4347504440730248],"target":1,"labelled_at":1767225840.000001,"screened":null}'
    bf09d365b1ee87eaf080b7512747919b76dd6720: '{"key":"bf09d365b1ee87eaf080b7512747919b76dd6720","record":["p281",1798515235.188,1,0.18999999999999995,[],"7",{"length":1},{"text":"t281"},false],"touched_at":1767225780.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225780.0,"expires_at":1767225900.0,"status":"labelled","annotations":[[1,1798515237.339,"a","human"]],"latency":60.000000953674316,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":1767225840.000001,"screened":null}'
    c6eca14bcf40c1e25aa7d3f9eed1019b76df3be0: '{"key":"c6eca14bcf40c1e25aa7d3f9eed1019b76df3be0","record":["p481",1798515238.62,1,0.18999999999999995,[],"7",{"length":5},{"text":"t481"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"verify","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"skipped","annotations":[[null,1798515239.94,"a","human"]],"latency":null,"by_majority":false}],"unrequested":[],"drawn":null,"target":1,"labelled_at":null,"screened":null}'
    c86318738d6eb2b2b7c093c1853c719b76df3be0: '{"key":"c86318738d6eb2b2b7c093c1853c719b76df3be0","record":["p445",1798515238.62,0,0.45,[],"7",{"length":4},{"text":"t445"},false],"touched_at":1767225900.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767225900.0,"expires_at":1767226020.0,"status":"labelled","annotations":[[0,1798515239.94,"a","human"]],"latency":9.5367431640625e-7,"by_majority":false}],"unrequested":[],"drawn":[5,2,2.6165847067496926],"target":1,"labelled_at":1767225900.000001,"screened":null}'
    cbddf9ed0cefe4454af6b6ffe44e719b76e110a0: '{"key":"cbddf9ed0cefe4454af6b6ffe44e719b76e110a0","record":["p663",1798515247.451,1,0.37,[],"7",{"length":5},{"text":"t663"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[7,1,4.7876826995631285],"target":1,"labelled_at":null,"screened":null}'
    fc1ffcb916b7a955272140726c62119b76e110a0: '{"key":"fc1ffcb916b7a955272140726c62119b76e110a0","record":["p681",1798515247.451,1,0.18999999999999995,[],"7",{"length":2},{"text":"t681"},false],"touched_at":1767226020.0,"counted":true,"attempts":[{"purpose":"audit","issued_at":1767226020.0,"expires_at":1767226140.0,"status":"open","annotations":[],"latency":null,"by_majority":false}],"unrequested":[],"drawn":[7,0,5.348880825719525],"target":1,"labelled_at":null,"screened":null}'
leadline:{mail}:notes:
  hash:
    export:mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: '1'
    export:mail:6ff3f685f715dfa2b2284bd83fd1d19b76e110a0:1: '1'
    export:mail:cbddf9ed0cefe4454af6b6ffe44e719b76e110a0:1: '1'
    export:mail:fc1ffcb916b7a955272140726c62119b76e110a0:1: '1'
    import:2b49582573b8d7da727d0f1f3cc4a19b76e02640: '[[2,1,null,1767226020.0]]'
    label-studio:2026-01-01T00:00:00Z:mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: '{"request_id":"mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2","expires_at":1767226140.0,"task":1,"add_after":0.0,"sent":null,"was_labelled":false}'
    review:mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: reviewer
leadline:{mail}:notes:expiries:
  zset:
    export:mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: 1767226140.0
    export:mail:6ff3f685f715dfa2b2284bd83fd1d19b76e110a0:1: 1767226140.0
    export:mail:cbddf9ed0cefe4454af6b6ffe44e719b76e110a0:1: 1767226140.0
    export:mail:fc1ffcb916b7a955272140726c62119b76e110a0:1: 1767226140.0
    import:2b49582573b8d7da727d0f1f3cc4a19b76e02640: 1775002020.0
    label-studio:2026-01-01T00:00:00Z:mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: 1767226740.0
    review:mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: 1767226140.0
leadline:{mail}:outbox:
  hash:
    mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: '["mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2","audit","p518",1767226020.0]'
    mail:6ff3f685f715dfa2b2284bd83fd1d19b76e110a0:1: '["mail:6ff3f685f715dfa2b2284bd83fd1d19b76e110a0:1","verify","p372",1767226020.0]'
    mail:cbddf9ed0cefe4454af6b6ffe44e719b76e110a0:1: '["mail:cbddf9ed0cefe4454af6b6ffe44e719b76e110a0:1","audit","p663",1767226020.0]'
    mail:fc1ffcb916b7a955272140726c62119b76e110a0:1: '["mail:fc1ffcb916b7a955272140726c62119b76e110a0:1","audit","p681",1767226020.0]'
leadline:{mail}:outcome_items:
  hash:
    18bca19ddfeac7abcaf0: '[{"1":[1798515238.62,"7"]},[]]'
    2919be5bd64b517a0804: '[{"1":[1798515238.62,"7"]},[]]'
    4786ed903070a0908d08: '[{"2":[1798515247.45,"7"]},[]]'
    9f6b1998366554125d8b: '[{"1":[1798515233.208,"7"]},[]]'
    adff243019607527290f: '[{"2":[1798515241.242,"7"]},[[1798515245.896,1]]]'
    cbddf9ed0cefe4454af6: '[{"2":[1798515247.451,"7"]},[]]'
leadline:{mail}:outcome_items:expiries:
  zset:
    18bca19ddfeac7abcaf0: 1801107420.0
    2919be5bd64b517a0804: 1801107420.0
    4786ed903070a0908d08: 1801107480.0
    9f6b1998366554125d8b: 1801107420.0
    adff243019607527290f: 1801107480.0
    cbddf9ed0cefe4454af6: 1801107480.0
leadline:{mail}:requests:
  hash:
    mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2: '{"request_id":"mail:2b49582573b8d7da727d0f1f3cc4a19b76e02640:2","id":"p518","model":"mail","classes":["ham","spam"],"payload":{"text":"t518"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:6ff3f685f715dfa2b2284bd83fd1d19b76e110a0:1: '{"request_id":"mail:6ff3f685f715dfa2b2284bd83fd1d19b76e110a0:1","id":"p372","model":"mail","classes":["ham","spam"],"payload":{"text":"t372"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:cbddf9ed0cefe4454af6b6ffe44e719b76e110a0:1: '{"request_id":"mail:cbddf9ed0cefe4454af6b6ffe44e719b76e110a0:1","id":"p663","model":"mail","classes":["ham","spam"],"payload":{"text":"t663"},"expires_at":"2026-01-01T00:09:00Z"}'
    mail:fc1ffcb916b7a955272140726c62119b76e110a0:1: '{"request_id":"mail:fc1ffcb916b7a955272140726c62119b76e110a0:1","id":"p681","model":"mail","classes":["ham","spam"],"payload":{"text":"t681"},"expires_at":"2026-01-01T00:09:00Z"}'
leadline:{mail}:revision:
  string: '20'
leadline:{mail}:rounds:
  hash:
    '2': '{"number":2,"end":1767225720.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.26862315033580614,0.013940456315230434,2.0915911748171188,0.7051547479777359,0.9958460986696837,0.05800220028626007,3.2102563561088235],"level_set":0.0,"strata":[{"name":"1767225660.000-1767225720.000/39287979","bounds":[1767225660.0,1767225720.0],"period":[1767225660.0,1767225720.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.6862315033580613,0.0,0.0,0.0,0.0,0.0,0.09293637543486956,4.076004185901164,34.859852913618646,10.0,2.6500000000000004,0.5800220028626006],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"4039a1cb6ad01e919e5890725115519b76dc7cc0","stratum":0,"weight":2.996700531363837,"forecast":0.3449960353019982,"timestamp":1798515234.11,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"4"},"label":1,"offset":0.0},{"task":"562d749579e8ff25650d4b7f9e02519b76dc7cc0","stratum":0,"weight":2.9963153469090535,"forecast":0.34522471746181504,"timestamp":1798515234.11,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0,"offset":0.0},{"task":"8528df2c5e2340f7bf000d23fd3f219b76dc7cc0","stratum":0,"weight":2.9210903814558615,"forecast":0.40233534736110493,"timestamp":1798515234.11,"predicted":0,"model_error_prob":0.36,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0,"offset":0.0}],"prepaid":0}'
    '3': '{"number":3,"end":1767225780.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3742269475443601,0.008523609928363408,2.007072467004214,0.9067211094941738,1.3409572211361185,0.026823121901480725,2.2762715300591836],"level_set":0.0,"strata":[{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.742269475443601,0.0,0.0,0.0,0.0,0.0,0.05682406618908939,5.286088764995824,33.45120778340357,10.0,2.6500000000000004,0.26823121901480723],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"4e432e7d0e21c0e667429199889bc19b76dd6720","stratum":0,"weight":3.1961665307645166,"forecast":0.4728169932983686,"timestamp":1798515235.188,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"2"},"label":1,"offset":0.0},{"task":"6d6462ef3d38774e6bf0279b95a7e19b76dd6720","stratum":0,"weight":3.3398491923774705,"forecast":0.3370025138642865,"timestamp":1798515235.188,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0,"offset":0.0},{"task":"228eec2ec76b7a56acb072fa99d9b19b76dd6720","stratum":0,"weight":3.308222320440099,"forecast":0.35441989931418005,"timestamp":1798515235.188,"predicted":1,"model_error_prob":0.28,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1,"offset":0.0}],"prepaid":0}'
    '4': '{"number":4,"end":1767225840.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.2687206656577084,0.01606983870464999,2.078875927142576,0.8136897935871935,0.9948729011614309,0.06411302898366589,3.10324064693648],"level_set":0.0,"strata":[{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.687206656577084,0.0,0.0,0.0,0.0,0.0,0.10713225803099995,4.07360163326744,34.647932119042935,10.0,2.6500000000000004,0.6411302898366589],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"bded3feddf1f6cf550b9c9df4bde419b76de5180","stratum":0,"weight":3.4347504440730248,"forecast":0.20031257714234954,"timestamp":1798515236.523,"predicted":0,"model_error_prob":0.09,"alternatives":[],"version":"7","segments":{"length":"1"},"label":0,"offset":0.0},{"task":"92efb4e011ff52d8473152931a59519b76de5180","stratum":0,"weight":3.1692854820506375,"forecast":0.26713006900301545,"timestamp":1798515236.523,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0,"offset":0.0},{"task":"91662d9ce877c4d7b9dab2463817219b76de5180","stratum":0,"weight":2.870946840704999,"forecast":0.47237017305609025,"timestamp":1798515236.523,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"4"},"label":1,"offset":0.0}],"prepaid":0}'
    '5': '{"number":5,"end":1767225900.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.22211369250594667,0.018051600904927637,2.3582709785437235,0.670811904879129,0.7194321330620351,0.05749174386770604,5.0706330303995335],"level_set":0.0,"strata":[{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,2.221136925059467,0.0,0.0,0.0,0.0,0.0,0.12034400603285092,3.1502839258877895,39.30451630906206,10.0,2.6500000000000004,0.5749174386770604],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"18bca19ddfeac7abcaf039239602b19b76df3be0","stratum":0,"weight":2.815698880263735,"forecast":0.2887621911825158,"timestamp":1798515238.62,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"1"},"label":1,"offset":0.0},{"task":"2919be5bd64b517a08042c8f7bafd19b76df3be0","stratum":0,"weight":2.886422739751142,"forecast":0.2621905775918652,"timestamp":1798515238.62,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"6"},"label":1,"offset":0.0},{"task":"c86318738d6eb2b2b7c093c1853c719b76df3be0","stratum":0,"weight":2.6165847067496926,"forecast":0.42728211266434146,"timestamp":1798515238.62,"predicted":0,"model_error_prob":0.45,"alternatives":[],"version":"7","segments":{"length":"4"},"label":0,"offset":0.0}],"prepaid":0}'
    '6': '{"number":6,"end":1767225960.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.1940434726929731,0.023579113231072535,2.3070216984948826,0.7305824865688418,0.6220213396963817,0.04622946181650158,4.7173925513694135],"level_set":0.16666666666666666,"strata":[{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.9404347269297308,0.0,0.0,0.0,0.0,0.0,0.15719408820715025,2.7704410773670016,38.45036164158138,10.0,2.6500000000000004,0.4622946181650158],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"1bdae948d7df11921e08ff971654a19b76e02640","stratum":0,"weight":7.862320918949023,"forecast":0.009264792310833145,"timestamp":1798515241.241,"predicted":0,"model_error_prob":0.0,"alternatives":[],"version":"7","segments":{"length":"3"},"label":0,"offset":0.0},{"task":"2b49582573b8d7da727d0f1f3cc4a19b76e02640","stratum":0,"weight":3.2412696992633774,"forecast":0.14726948534142903,"timestamp":1798515241.242,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"0"},"label":1,"offset":0.0},{"task":"4161dc9b2935a7c1805d6c164121a19b76e02640","stratum":0,"weight":3.3132753046477337,"forecast":0.13791770518689192,"timestamp":1798515241.242,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"0"},"label":null,"offset":0.0}],"prepaid":0}'
    '7': '{"number":7,"end":1767226020.0,"restart":false,"admitted":false,"counts":[10,10,2650000],"summary":[6,2,0.15015380561037542,0.008341004377956568,3.2227302653246768,0.6638753269788704,1.2640961989346358,0.12029920372468361,5.210357583484868],"level_set":0.0,"strata":[{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,1.5015380561037541,0.0,0.0,0.0,0.0,0.0,0.055606695853043786,4.362095932181302,53.71217108874462,10.0,2.6500000000000004,1.2029920372468361],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEAw/l9xyYzlP47f09ABzP4/+Q07+ra1RUAAAAAAAAAUQM5JNRjQf+o/E+mKuK8NA0CNVdtEkb46QAAAAAAAABRAzkk1GNB/6j8T6Yq4rw0DQI1V20SRvjpAAAAAAAAAFEAw/l9xyYzlP47f09ABzP4/+Q07+ra1RUA=","versions":{"7":[10.0,1.5015380561037543,4.306489236328258,86.83929305808114]},"segments":{"length":{"0":[1.6666666666666667,0.15539254654420823,0.6392764891318397,9.228251042278478],"1":[1.6666666666666667,0.47676382285795427,0.9761969886580523,6.446581591986997],"2":[1.6666666666666667,0.17158386735613618,0.6693764890984248,8.91480137619921],"3":[1.6666666666666667,0.41958937052711026,0.9424684120781457,6.669850402661192],"5":[3.3333333333333335,0.2782084488183455,1.0791708573617955,28.946431019360382]}}},"classes":null}],"rows":[{"task":"fc1ffcb916b7a955272140726c62119b76e110a0","stratum":0,"weight":5.348880825719525,"forecast":0.1029503204136817,"timestamp":1798515247.451,"predicted":1,"model_error_prob":0.18999999999999995,"alternatives":[],"version":"7","segments":{"length":"2"},"label":null,"offset":0.0},{"task":"cbddf9ed0cefe4454af6b6ffe44e719b76e110a0","stratum":0,"weight":4.7876826995631285,"forecast":0.1421573514146201,"timestamp":1798515247.451,"predicted":1,"model_error_prob":0.37,"alternatives":[],"version":"7","segments":{"length":"5"},"label":null,"offset":0.0}],"prepaid":0}'
leadline:{mail}:sample:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":true,"counts":[10,10,2650000],"summary":[6,3,0.3044500435442005,0.017153506602683468,2.079905871310571,0.8407928691847667,1.075548540333391,0.05081097781871668,3.1427089106055446],"level_set":0.0,"strata":[{"name":"1767225600.000-1767225660.000/39287979","bounds":[1767225600.0,1767225660.0],"period":[1767225600.0,1767225660.0],"randomised":true,"counts":[0,0,0],"pool":[10.0,0.0,0.0,0.0,0.0,3.0445004354420053,0.0,0.0,0.0,0.0,0.0,0.11435671068455645,4.399369597793653,34.665097855176185,10.0,2.6500000000000004,0.5081097781871667],"pool_size":6,"slices":null,"classes":null}],"rows":[{"task":"26888fab592ce857e30f0436e56c819b76db9260","stratum":0,"weight":3.083837221862852,"forecast":0.34536760630873375,"timestamp":1798515233.208,"predicted":0,"model_error_prob":0.27,"alternatives":[],"version":"7","segments":{"length":"6"},"label":null,"offset":0.0},{"task":"5e627af0969f33e997993e197431419b76db9260","stratum":0,"weight":2.9630751077579824,"forecast":0.4729280891234616,"timestamp":1798515233.209,"predicted":1,"model_error_prob":0.45999999999999996,"alternatives":[],"version":"7","segments":{"length":"5"},"label":null,"offset":0.0},{"task":"6894dd56b20fc1cbffc2dfcd6fa2c19b76db9260","stratum":0,"weight":3.2678810000393614,"forecast":0.26745002747554525,"timestamp":1798515233.208,"predicted":0,"model_error_prob":0.18,"alternatives":[],"version":"7","segments":{"length":"4"},"label":null,"offset":0.0}],"prepaid":0}'
leadline:{mail}:sample:expiries:
  zset:
    '1': 1775001960.0
leadline:{mail}:sealed:bodies:
  hash:
    050e9d59ff07a45e46f78510ee15f: '["p754",1798515248.732,1,0.45999999999999996,[],"7",{"length":5},{"text":"t754"},false]'
    3c5b0888ad56501664845649132b5: '["p763",1798515248.732,1,0.37,[],"7",{"length":0},{"text":"t763"},false]'
    a9819251baeeac659ce423d71c7ad: '["p745",1798515248.732,0,0.45,[],"7",{"length":3},{"text":"t745"},false]'
    c2115fcfa4b3eff5fe4f4fd4d96d1: '["p772",1798515248.732,1,0.28,[],"7",{"length":2},{"text":"t772"},false]'
    ce58a24ab3ff2768eeca8b57ba2cd: '["p781",1798515248.732,1,0.18999999999999995,[],"7",{"length":4},{"text":"t781"},false]'
    e5db30a157035e3c51cd1124d7437: '["p727",1798515248.732,0,0.27,[],"7",{"length":6},{"text":"t727"},false]'
    f85259564e95ef0bf8f8eade18f8c: '["p700",1798515248.731,0,0.0,[],"7",{"length":0},{"text":"t700"},false]'
    fc265aeeb236ec43d5b111da3a67f: '["p718",1798515248.732,0,0.18,[],"7",{"length":4},{"text":"t718"},false]'
leadline:{mail}:sealed:tally:
  hash:
    arrivals: '8'
    doubt: '2650000'
    doubt@1798515240.0: '2650000'
    predictions: '10'
    predictions@1798515240.0: '10'
    scored: '10'
    scored@1798515240.0: '10'
leadline:{mail}:sealed:uniform:
  zset:
    050e9d59ff07a45e46f78510ee15f: 19360574665820.0
    3c5b0888ad56501664845649132b5: 66576840051701.0
    c2115fcfa4b3eff5fe4f4fd4d96d1: 62218708163947.0
    e5db30a157035e3c51cd1124d7437: 86229625429736.0
    f85259564e95ef0bf8f8eade18f8c: 55258953915340.0
    fc265aeeb236ec43d5b111da3a67f: 108004436328289.0
leadline:{mail}:seen:
  hash:
    '4': '[1767225840.0,["92efb4e011ff52d8473152931a595","b9613dc588149c05b62f29baf734b","91662d9ce877c4d7b9dab24638172","178bc3b1c51ee299721e70ecf5bc9","d764a163dfcccb5531408bdbde891","bded3feddf1f6cf550b9c9df4bde4","98fa519a902cb32aa5315a5036e11","6ff3f685f715dfa2b2284bd83fd1d","7531b8b2166c29770d77d67eb0425"]]'
    '5': '[1767225900.0,["620ff1853b698d6a69755504d3df0","2919be5bd64b517a08042c8f7bafd","18bca19ddfeac7abcaf039239602b","c6eca14bcf40c1e25aa7d3f9eed10","462ce2349b1847e2162da2af21466","c86318738d6eb2b2b7c093c1853c7","813e5bfce914b5e5565ea8fcff97f"]]'
    '6': '[1767225960.0,["1bdae948d7df11921e08ff971654a","adff243019607527290fde44c2a4b","4161dc9b2935a7c1805d6c164121a","26c927292d1c975bf2a176255b848","ee150abbe0f09d7a587cb818e1878","2b49582573b8d7da727d0f1f3cc4a","6b6c483be99cd0dbc4beb5db87bc7","868a2cfa89255717428f12fc6f826"]]'
    '7': '[1767226020.0,["4786ed903070a0908d082ac290737","6ffa132ece103e44f405adede433e","cbddf9ed0cefe4454af6b6ffe44e7","3f7fe40f492e1d2e239cb4d4517fc","fc1ffcb916b7a955272140726c621","f1d86ca7714c7610af036b516dd08","45f20b7fe519e62be071c6c764197"]]'
leadline:{mail}:strata:
  hash:
    1767225720.000-1767225780.000/39287979: '{"name":"1767225720.000-1767225780.000/39287979","bounds":[1767225720.0,1767225780.0],"period":[1767225720.0,1767225780.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,3.742269475443601,0.0,0.0,0.0,0.0,0.0,0.05682406618908939,5.286088764995824,33.45120778340357,10.0,2.6500000000000004,0.26823121901480723],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFEB/UElIyuP6PyLbXoX8SARAftUewgv4MkAAAAAAAAAUQDUjatZFfgBAZimdNYyMBUDy7zpKhoowQAAAAAAAABRANSNq1kV+AEBmKZ01jIwFQPLvOkqGijBAAAAAAAAAFEB/UElIyuP6PyLbXoX8SARAftUewgv4MkA=","versions":{"7":[10.0,3.7422694754436012,5.229264698806734,37.93785883431973]},"segments":{"length":{"0":[1.6666666666666667,0.7812377550077948,0.9120056177281644,5.329001862016796],"2":[1.6666666666666667,0.7880283221639477,0.9123647507082843,5.326944217940861],"3":[1.6666666666666667,0.5616708564404775,0.8713279373999105,5.566415320629118],"4":[1.6666666666666667,0.6829284877146723,0.901035188096177,5.392166043030007],"6":[3.3333333333333335,0.9284040541167088,1.6325312048741978,12.645952944773242]}}},"classes":[{"0":3,"1":4},{"1":3}]}'
    1767225780.000-1767225840.000/39287979: '{"name":"1767225780.000-1767225840.000/39287979","bounds":[1767225780.0,1767225840.0],"period":[1767225780.0,1767225840.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.687206656577084,0.0,0.0,0.0,0.0,0.0,0.10713225803099995,4.07360163326744,34.647932119042935,10.0,2.6500000000000004,0.6411302898366589],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkD17jXl4g73P4uw0jvpzgNA+7hocH89QUCrqqqqqqoKQDSKA4Pp7/M/4zzOH9bY9z8pdFwdvfckQKuqqqqqqgpANIoDg+nv8z/jPM4f1tj3Pyl0XB299yRAq6qqqqqqGkD17jXl4g73P4uw0jvpzgNA+7hocH89QUA=","versions":{"7":[10.0,2.6872066565770845,3.9664693752364406,51.72067744894133]},"segments":{"length":{"1":[1.6666666666666667,0.33385429523724924,0.6500274359456134,5.724584073455041],"3":[3.3333333333333335,0.9040054634668057,1.4210653526480386,10.564284940168791],"4":[1.6666666666666667,0.7872836217601504,0.7771806927183522,4.784911401174998],"5":[1.6666666666666667,0.5678868625241887,0.7474872505880089,4.994248913373222],"6":[1.6666666666666667,0.09417641358869042,0.370708643336428,8.620112908156889]}}},"classes":[{"0":5,"1":4},{"1":1}]}'
    1767225840.000-1767225900.000/39287979: '{"name":"1767225840.000-1767225900.000/39287979","bounds":[1767225840.0,1767225900.0],"period":[1767225840.0,1767225900.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,2.221136925059467,0.0,0.0,0.0,0.0,0.0,0.12034400603285092,3.1502839258877895,39.30451630906206,10.0,2.6500000000000004,0.5749174386770604],"pool_size":6,"slices":{"packed_classes":"AAAAAAAAFECnUambmhLyPyEybR3or/U/mEMI3KwgRUAAAAAAAAAUQJLGp0Msd/E/38CcKrrK+j9/HoMfpVEzQAAAAAAAABRAksanQyx38T/fwJwqusr6P38egx+lUTNAAAAAAAAAFECnUambmhLyPyEybR3or/U/mEMI3KwgRUA=","versions":{"7":[10.0,2.221136925059467,3.029939919854939,84.51055050665889]},"segments":{"length":{"1":[3.3333333333333335,0.4947475335718125,0.7211168996841198,28.170183502219633],"2":[1.6666666666666667,0.4039279076037825,0.596508771335773,4.915272070522013],"4":[1.6666666666666667,0.7121368544405692,0.6593297545697789,4.360974511249488],"5":[1.6666666666666667,0.17334033345686087,0.4447808051542515,6.439641942822617],"6":[1.6666666666666667,0.436984295986442,0.6082036891110159,4.8107045662519035]}}},"classes":[{"0":3,"1":4},{"1":3}]}'
    1767225900.000-1767225960.000/39287979: '{"name":"1767225900.000-1767225960.000/39287979","bounds":[1767225900.0,1767225960.0],"period":[1767225900.0,1767225960.0],"randomised":true,"counts":[10,10,2650000],"pool":[10.0,0.0,0.0,0.0,0.0,1.9404347269297308,0.0,0.0,0.0,0.0,0.0,0.15719408820715025,2.7704410773670016,38.45036164158138,10.0,2.6500000000000004,0.4622946181650158],"pool_size":6,"slices":{"packed_classes":"q6qqqqqqGkClF6YmiCX4P9nu7LpQfvs/dSRlNi41SkCrqqqqqqoKQPiGc4j0mds/dR6AsBaj7D9IiVPC5xknQKuqqqqqqgpA+IZziPSZ2z91HoCwFqPsP0iJU8LnGSdAq6qqqqqqGkClF6YmiCX4P9nu7LpQfvs/dSRlNi41SkA=","versions":{"7":[10.0,1.940434726929731,2.6132469891598515,78.62320918949023]},"segments":{"length":{"0":[3.3333333333333335,0.47531198421386833,0.9275023929161524,11.044251015492446],"3":[1.6666666666666667,0.015441320518055242,0.10498156886975696,13.103868198248373],"4":[1.6666666666666667,0.41490596674473745,0.5462642650510752,4.588324129644992],"5":[1.6666666666666667,0.2014088381415533,0.43650805813179977,5.775298153256081],"6":[1.6666666666666667,0.833366617311517,0.5979907041910674,4.058629487246751]}}},"classes":[{"0":4,"1":4},{"1":2}]}'
    1767225960.000-1767226020.000/39287979: '{"name":"1767225960.000-1767226020.000/39287979","bounds":[1767225960.0,1767226020.0],"period":[1767225960.0,1767226020.0],"randomised":true,"counts":[10,10,2650000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":3,"1":4},{"1":3}]}'
leadline:{mail}:tally:
  hash:
    arrivals: '7'
    doubt: '2650000'
    doubt@1798515240.0: '2650000'
    predictions: '10'
    predictions@1798515240.0: '10'
    scored: '10'
    scored@1798515240.0: '10'
leadline:{mail}:top:
  zset:
    000000000003786167795af2284c1be1a23e76780: -0.45
    000000000004a6d598f537aae52b8adccd7698d1d: -1.54
    000000000005c8d96363e078388a843aba61b8cc6: -1.63
    00000000000692083feac9f3fc49d4bf66bf4b3dd: -1.72
    000000000007211c63e7f9b81a21b5608d4962acd: -1.81
leadline:{mail}:uniform:
  zset:
    211c63e7f9b81a21b5608d4962acd: 22449495573846.0
    786167795af2284c1be1a23e76780: 46074938913332.0
    8a3440b0fabf6e7a4b5df91d2ddba: 55979084832805.0
    92083feac9f3fc49d4bf66bf4b3dd: 50229425027024.0
    a6d598f537aae52b8adccd7698d1d: 35744774627639.0
    dd3ba448e3574e59fc191a9269b55: 38777731883924.0
leadline:{mail}:views:
  hash:
    report: '{"model":"mail","updated_at":1767226020.0,"fresh_until":1767226200.0,"failure":null,"health":"ok","health_reason":"The error was 13.9% in the 4 min up to 2026-01-01 00:06 UTC.","covers_until":1767225960.0,"error":0.1387111611743134,"lower":0.0016997908406065822,"upper":0.36181865783296097,"audit":0.08303753096650117,"confidence":0.265,"level_set":0.03333333333333333,"error_limit":0.2,"breached":false,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":1.0,"estimates":[{"name":"class_ratio","labels":{"class":"ham","metric":"precision"},"value":0.8036982430308834,"lower":0.33682774180278846,"upper":0.9798982391622825},{"name":"class_ratio","labels":{"class":"ham","metric":"recall"},"value":1.0,"lower":0.6835162577402467,"upper":1.0},{"name":"class_ratio","labels":{"class":"ham","metric":"f1"},"value":0.8911670742444942,"lower":0.4750058737325335,"upper":0.9898470737333335},{"name":"class_ratio","labels":{"class":"ham","metric":"prevalence"},"value":0.4688239751013487,"lower":0.16863382693723433,"upper":0.7401742293839464},{"name":"class_ratio","labels":{"class":"spam","metric":"precision"},"value":1.0,"lower":0.47901692957516917,"upper":1.0},{"name":"class_ratio","labels":{"class":"spam","metric":"recall"},"value":0.7844229542290936,"lower":0.479654912496469,"upper":0.972627854479219},{"name":"class_ratio","labels":{"class":"spam","metric":"f1"},"value":0.879189490776283,"lower":0.49272324683020363,"upper":0.9861240195617093},{"name":"class_ratio","labels":{"class":"spam","metric":"prevalence"},"value":0.5311760248986513,"lower":0.2598257706160537,"upper":0.8313661730627657},{"name":"macro_ratio","labels":{"metric":"precision"},"value":0.9018491215154417,"lower":0.5533847972130244,"upper":0.9972282303047024},{"name":"macro_ratio","labels":{"metric":"recall"},"value":0.8922114771145468,"lower":0.5652119110845667,"upper":0.9926028031604596},{"name":"macro_ratio","labels":{"metric":"f1"},"value":0.8851782825103885,"lower":0.5736816246758296,"upper":0.9908836272610207},{"name":"version_traffic_ratio","labels":{"version":"7"},"value":1.0,"lower":null,"upper":null},{"name":"version_labels","labels":{"version":"7"},"value":11.0,"lower":null,"upper":null},{"name":"version_error_ratio","labels":{"version":"7"},"value":0.08303753096650113,"lower":0.0008911575840577474,"upper":0.46051111341597106},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"6"},"value":0.20833333333333331,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"6"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"6"},"value":0.02383687080141014,"lower":0.0,"upper":0.7569204524293188},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"3"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"3"},"value":3.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"3"},"value":0.0,"lower":0.0,"upper":0.8576277088000883},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"4"},"value":0.16666666666666666,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"4"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"4"},"value":0.0,"lower":0.0,"upper":0.7573930421096465},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"0"},"value":0.12499999999999997,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"0"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"0"},"value":0.8513715520533417,"lower":0.031476571495284766,"upper":1.0},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"1"},"value":0.12499999999999997,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"1"},"value":2.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"1"},"value":0.0,"lower":0.0,"upper":0.9811416465738888},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"5"},"value":0.12499999999999997,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"5"},"value":0.0,"lower":null,"upper":null},{"name":"segment_traffic_ratio","labels":{"segment":"length","value":"2"},"value":0.08333333333333333,"lower":null,"upper":null},{"name":"segment_labels","labels":{"segment":"length","value":"2"},"value":1.0,"lower":null,"upper":null},{"name":"segment_error_ratio","labels":{"segment":"length","value":"2"},"value":0.0,"lower":0.0,"upper":0.9421985890745249}],"breakdown":{"classes":{"ham":{"precision":{"value":0.8036982430308834,"lower":0.33682774180278846,"upper":0.9798982391622825},"recall":{"value":1.0,"lower":0.6835162577402467,"upper":1.0},"f1":{"value":0.8911670742444942,"lower":0.4750058737325335,"upper":0.9898470737333335},"prevalence":{"value":0.4688239751013487,"lower":0.16863382693723433,"upper":0.7401742293839464}},"spam":{"precision":{"value":1.0,"lower":0.47901692957516917,"upper":1.0},"recall":{"value":0.7844229542290936,"lower":0.479654912496469,"upper":0.972627854479219},"f1":{"value":0.879189490776283,"lower":0.49272324683020363,"upper":0.9861240195617093},"prevalence":{"value":0.5311760248986513,"lower":0.2598257706160537,"upper":0.8313661730627657}}},"macro":{"precision":{"value":0.9018491215154417,"lower":0.5533847972130244,"upper":0.9972282303047024},"recall":{"value":0.8922114771145468,"lower":0.5652119110845667,"upper":0.9926028031604596},"f1":{"value":0.8851782825103885,"lower":0.5736816246758296,"upper":0.9908836272610207},"prevalence":null},"expected_cost":null,"limits":[],"versions":{"7":{"share":1.0,"labels":11,"error":{"value":0.08303753096650113,"lower":0.0008911575840577474,"upper":0.46051111341597106}}},"segments":{"length":{"6":{"share":0.20833333333333331,"labels":2,"error":{"value":0.02383687080141014,"lower":0.0,"upper":0.7569204524293188}},"3":{"share":0.16666666666666666,"labels":3,"error":{"value":0.0,"lower":0.0,"upper":0.8576277088000883}},"4":{"share":0.16666666666666666,"labels":2,"error":{"value":0.0,"lower":0.0,"upper":0.7573930421096465}},"0":{"share":0.12499999999999997,"labels":1,"error":{"value":0.8513715520533417,"lower":0.031476571495284766,"upper":1.0}},"1":{"share":0.12499999999999997,"labels":2,"error":{"value":0.0,"lower":0.0,"upper":0.9811416465738888}},"5":{"share":0.12499999999999997,"labels":0,"error":null},"2":{"share":0.08333333333333333,"labels":1,"error":{"value":0.0,"lower":0.0,"upper":0.9421985890745249}}}},"regions":[],"verification_baseline":0.5311760248986513,"unverified_positives":13.247040995946055},"outcome_error":null,"outcomes":{"covers_until":null,"predictions":0,"error":null,"missing":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"audit":null,"audit_gap":null,"labels_compared":0,"label_agreement":null,"unmatched_total":0,"last_outcome_at":1767225960.0000038,"is_silent":false,"may_be_lost":false},"proxy":null,"window_predictions":40,"predictions_total":70,"resent_predictions_total":0,"verified_positives_total":3,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{"skipped":3,"accepted":13,"late":4,"corrected":1,"duplicate":1,"outcome":10},"spending":{"audit":{"budget":3.0,"budget_left":3,"reserve":0.0,"reserve_left":0,"requests_total":21,"open_requests":3,"window_labels":11},"verify":{"budget":1.0,"budget_left":1,"reserve":0.0,"reserve_left":0,"requests_total":7,"open_requests":1,"window_labels":2}},"response_rate":0.8125,"label_latency_median":9.5367431640625e-7,"label_latency_p95":120.00000095367432,"labellers":{"a":{"labels":13,"agreement":null,"latency":9.5367431640625e-7}},"started_at":1767225600.0,"last_prediction_at":1767226020.0,"last_round_at":1767226020.0,"last_label_at":1767225960.000001,"evidence_at":1767225960.0,"waiting_since":1767226020.0,"waited_working_time":0.0,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225720.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225780.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225840.0,"error":null,"lower":null,"upper":null,"confidence":0.265,"breached":false,"verification_yield":null},{"time":1767225900.0,"error":0.08479768634829832,"lower":0.0,"upper":0.2725473736810845,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767225960.0,"error":0.02977828994706469,"lower":0.0,"upper":0.18257543994051684,"confidence":0.265,"breached":false,"verification_yield":1.0},{"time":1767226020.0,"error":0.1387111611743134,"lower":0.0016997908406065822,"upper":0.36181865783296097,"confidence":0.265,"breached":false,"verification_yield":1.0}]}'
leadline:{photos}:bodies:
  hash:
    6a3d247d4ea5ed271489b9f7bd0b5: '["föto 6/1",1798515247.451,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
    c53dd60cfea49e06949e42f7eb7e6: '["föto 7/0",1798515248.732,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]'
    fc211f0a951302230e3c7116915e9: '["föto 8/1",1798515249.829,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]'
leadline:{photos}:core:
  hash:
    core: '{"classes":["cat","dog","fox"],"started_at":1767225600.0,"saved_at":1767225960.0,"format":2,"error_limit":null,"round":6,"accounts":{"audit":{"requests_total":1,"credit":0.0,"earned":0.0,"waited_rounds":5,"period_length":86400.0,"period_start":1767225600.0,"spent":1,"forfeited":0.0,"published":[0.0,0]},"proxy":{"requests_total":2,"credit":2.0,"earned":0.0,"waited_rounds":5,"period_length":null,"period_start":0.0,"spent":2,"forfeited":0.0,"published":[0.0,0]}},"traffic":{"hours":{"490896":[12,0,0]},"batch":null,"peak":2.0,"recent_traffic":11.514936756930558,"recent_usual":0.0,"recent_seconds":345.44810270791675},"pending":{"counts":{"1767225660.0":[2,2,600000],"1767225720.0":[2,2,600000],"1767225780.0":[2,2,600000],"1767225840.0":[2,2,600000],"1767225900.0":[2,2,600000]},"rank_limit":64906439160300},"timeline":{"alarms":[[false,[0.0,0.0,0.0],0.0],[false,[0.0,0.0,0.0],0.0],[[false,[0.0,0.0,0.0],0.0],0.0,0.0,0.0],{},null],"evidence_at":null},"rollouts":{"shares":{"":1.0},"serving":[""],"restarts":[]},"clock":{"jumps":[],"paused_until":0.0,"steps_back_total":0,"stepped_back_at":null,"stepped_back_by":null},"outcomes":{"cohorts_opened":0,"window":[],"covers_until":null,"rows_total":0,"repeats":0.0,"outcomes_total":0,"stamped":0.0,"unmatched_total":0,"last_outcome_at":null,"longest_gap":0.0,"dropped_until":null,"lost_at":null},"predictions_total":12,"resent_predictions_total":0,"labels_total":{},"verified_positives":0,"verified_positives_total":0,"state_losses_total":0,"first_request_at":null,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"waiting_since":null,"ids_repeated_at":null}'
leadline:{photos}:gate:
  hash:
    offset:302bb80ab69c404e90ae2a8c52b8716c/0: '34'
    offset:5902225233f744e39011475f03a77d87/0: '110'
    rank_limit: '150094880552301'
    round: '6'
leadline:{photos}:half:call-1:
  hash:
    data: '{"instances":[[1]]}'
    side: request
leadline:{photos}:history:
  hash:
    1767225600.000-1767229200.000: '{"bounds":[1767225600.0,1767229200.0],"counts":[12,12,3600000],"evidence":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"outcomes":null,"awaits_outcomes":false}'
leadline:{photos}:history:expiries:
  zset:
    1767225600.000-1767229200.000: 1801789200.0
leadline:{photos}:proxy_requests:
  hash:
    photos:964cde65f8afb0d07db131eb3b43819b76db9260:100: '{"request_id":"photos:964cde65f8afb0d07db131eb3b43819b76db9260:100","id":"föto 0/0","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T01:01:00Z"}'
    photos:a429814baa4259075d7b3c3eb126719b76db9260:100: '{"request_id":"photos:a429814baa4259075d7b3c3eb126719b76db9260:100","id":"föto 0/1","model":"photos","classes":["cat","dog","fox"],"payload":null,"expires_at":"2026-01-01T01:01:00Z"}'
leadline:{photos}:revision:
  string: '8'
leadline:{photos}:rounds:
  hash:
    '1': '{"number":1,"end":1767225660.0,"restart":false,"admitted":false,"counts":[2,2,600000],"summary":[2,1,0.36252466627497093,3.8739971713909427e-19,2.0,0.725049333580007,0.4622010652343838,0.01768326927609955,2.0000000005924115],"level_set":0.0,"strata":[{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[0,0,0],"pool":[2.0,0.0,0.0,0.0,0.0,0.7250493325499419,0.0,0.0,0.0,0.0,0.0,0.0,0.4622010652343838,4.0,2.0,0.6,0.0353665385521991],"pool_size":2,"slices":{"packed_classes":"AAAAAAAAAEByPGmomjPnPyXq1sazlN0/6FoUAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQJhQjOB4794/Q9hxMXh11z/oWhQAAAAQQAAAAAAAAABAmFCM4Hjvzj9uFP+IeDLLP+haFAAAABBA","versions":{"(missing)":[2.0,0.7250493325499419,0.4622010652343838,4.000000001184823]},"segments":{}},"classes":null}],"rows":[],"prepaid":1}'
leadline:{photos}:screened:
  hash:
    964cde65f8afb0d07db131eb3b438: '{"round":1,"record":["föto 0/0",1798515233.209,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false],"row":{"task":"","stratum":0,"weight":1.0,"forecast":0.3625246668973854,"timestamp":1798515233.209,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null,"offset":0.0},"plain_weight":1.9999999994075885,"request_id":"photos:964cde65f8afb0d07db131eb3b43819b76db9260:100","label":null,"confidence":null}'
    a429814baa4259075d7b3c3eb1267: '{"round":1,"record":["föto 0/1",1798515233.209,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false],"row":{"task":"","stratum":0,"weight":1.0,"forecast":0.36252466565255653,"timestamp":1798515233.209,"predicted":0,"model_error_prob":0.30000000000000004,"alternatives":[[1,0.2],[2,0.1]],"version":"(missing)","segments":{},"label":null,"offset":0.0},"plain_weight":2.0000000005924115,"request_id":"photos:a429814baa4259075d7b3c3eb126719b76db9260:100","label":null,"confidence":null}'
leadline:{photos}:seen:
  hash:
    '1': '[1767225660.0,["964cde65f8afb0d07db131eb3b438","a429814baa4259075d7b3c3eb1267"]]'
    '2': '[1767225720.0,["a337cc88d3c8dab26b03de095bab3","de7cfabf607e4408c286e558a3d30"]]'
    '3': '[1767225780.0,["99638368c4f3d03d1153e3050e7a8","c4de20f2f068f2a7b8e49ddfd7314"]]'
    '4': '[1767225840.0,["24d577960b5aae0c73e31469a9b7e","cbe5cf45b3dd41d65de6fe806a6c4"]]'
    '5': '[1767225900.0,["1e2fc0643433c0f79c4b7c1d7e596","731cdf591349460af7a7972790ddb"]]'
    '6': '[1767225960.0,["b99bfe13fe7061fa7ec2039565970","9a5eda654463969f163ad2ae43b09"]]'
leadline:{photos}:strata:
  hash:
    1767225600.000-1767226500.000/e6c923b4: '{"name":"1767225600.000-1767226500.000/e6c923b4","bounds":[1767225600.0,1767226500.0],"period":[1767225600.0,1767229200.0],"randomised":true,"counts":[12,12,3600000],"pool":[0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"pool_size":0,"slices":null,"classes":[{"0":12},{}]}'
leadline:{photos}:tally:
  hash:
    arrivals: '5'
    doubt: '1800000'
    doubt@1798515240.0: '1800000'
    predictions: '6'
    predictions@1798515240.0: '6'
    scored: '6'
    scored@1798515240.0: '6'
leadline:{photos}:uniform:
  zset:
    6a3d247d4ea5ed271489b9f7bd0b5: 1721437269150.0
    c53dd60cfea49e06949e42f7eb7e6: 35867923494115.0
    fc211f0a951302230e3c7116915e9: 150094880552301.0
leadline:{photos}:views:
  hash:
    report: '{"model":"photos","updated_at":1767225960.0,"fresh_until":1767226140.0,"failure":null,"health":"waiting","health_reason":"There is no estimate until a round''s audit requests have been answered.","covers_until":null,"error":null,"lower":null,"upper":null,"audit":null,"confidence":0.3,"level_set":0.0,"error_limit":null,"breached":null,"breached_since":null,"contradicted":false,"gap_widened":false,"verification_yield":null,"estimates":[],"breakdown":{"classes":{},"macro":{"precision":null,"recall":null,"f1":null,"prevalence":null},"expected_cost":null,"limits":[],"versions":{},"segments":{},"regions":[],"verification_baseline":null,"unverified_positives":null},"outcome_error":null,"outcomes":null,"proxy":{"spending":{"budget":2.0,"budget_left":2,"reserve":0.0,"reserve_left":0,"requests_total":2,"open_requests":2,"window_labels":0},"accuracy":null,"response_rate":null,"label_worth":null},"window_predictions":12,"predictions_total":12,"resent_predictions_total":0,"verified_positives_total":0,"state_losses_total":0,"clock_steps_back_total":0,"labels_total":{},"spending":{"audit":{"budget":1.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0},"verify":{"budget":0.0,"budget_left":0,"reserve":0.0,"reserve_left":0,"requests_total":0,"open_requests":0,"window_labels":0}},"response_rate":null,"label_latency_median":null,"label_latency_p95":null,"labellers":{},"started_at":1767225600.0,"last_prediction_at":1767225960.0,"last_round_at":1767225960.0,"last_label_at":null,"evidence_at":null,"waiting_since":null,"waited_working_time":null,"silence_is_usual":false,"clock_stepped_back_at":null,"clock_stepped_back_by":null}'
    trend: '{"points":[{"time":1767225660.0,"error":null,"lower":null,"upper":null,"confidence":0.3,"breached":null,"verification_yield":null}]}'
leadline:{photos}:waiting:
  hash:
    24d577960b5aae0c73e31469a9b7e: '[36824019279008,1767225780.0,["föto 3/1",1798515236.524,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]]'
    a337cc88d3c8dab26b03de095bab3: '[40855961244545,1767225660.0,["föto 1/1",1798515234.111,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[1,0.5],null,false]]'
    b99bfe13fe7061fa7ec2039565970: '[64906439160300,1767225900.0,["föto 5/0",1798515241.242,0,0.30000000000000004,[[1,0.2],[2,0.1]],"",[0,0.5],null,false]]'
