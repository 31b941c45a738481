-- A database as version 1 wrote it. The tokens are 'host' and 'guest'. Never edit this file.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        place INTEGER,
        entry TEXT NOT NULL,
        PRIMARY KEY (id, place)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('asking',0,'deal 950146 147285 614872');
INSERT INTO "entries" VALUES('asking',1,'deal 956087 309875 240983');
INSERT INTO "entries" VALUES('asking',2,'marker 706185');
INSERT INTO "entries" VALUES('asking',3,'hole 832175 2');
INSERT INTO "entries" VALUES('asking',4,'roll 950146 4');
INSERT INTO "entries" VALUES('finished',0,'d1');
INSERT INTO "entries" VALUES('finished',1,'a1');
INSERT INTO "entries" VALUES('finished',2,'d4');
INSERT INTO "entries" VALUES('finished',3,'d3');
INSERT INTO "entries" VALUES('finished',4,'a2');
INSERT INTO "entries" VALUES('finished',5,'a1');
INSERT INTO "entries" VALUES('finished',6,'d1');
INSERT INTO "entries" VALUES('finished',7,'c1');
INSERT INTO "entries" VALUES('finished',8,'a2');
INSERT INTO "entries" VALUES('finished',9,'d2');
INSERT INTO "entries" VALUES('finished',10,'c4');
INSERT INTO "entries" VALUES('finished',11,'c2');
CREATE TABLE holders (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        holder TEXT,
        PRIMARY KEY (id, holder)
    ) WITHOUT ROWID;
INSERT INTO "holders" VALUES('asking','4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145');
INSERT INTO "holders" VALUES('finished','4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145');
INSERT INTO "holders" VALUES('rematch','4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145');
INSERT INTO "holders" VALUES('waiting','4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145');
INSERT INTO "holders" VALUES('asking','84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec');
CREATE TABLE states (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        state TEXT NOT NULL,
        opening TEXT
    );
INSERT INTO "states" VALUES('waiting','{"game": "box", "seats": [{"name": "Ann", "colour": null, "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Open seat", "colour": null, "bot": null, "holder": null, "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": false, "lesson": false, "earlier_winners": [], "notes": [], "take_back": null, "next": null}',NULL);
INSERT INTO "states" VALUES('asking','{"game": "golf", "seats": [{"name": "Ann", "colour": "blue", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Bo", "colour": "red", "bot": null, "holder": "84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec", "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {"hand": 3}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": false, "lesson": false, "earlier_winners": [], "notes": [{"ply": 0, "text": "Bo sat down."}], "take_back": {"seat": 0, "ply": 0, "revision": 2, "waiting": [1], "seen": "Any roll, deal or hole after that point is drawn afresh."}, "next": null}','{"cubebag": 1, "game": "golf", "first": 0, "rules": {"hand": 3}, "players": [{"name": "Ann", "colour": "blue"}, {"name": "Bo", "colour": "red"}], "moves": []}');
INSERT INTO "states" VALUES('finished','{"game": "box", "seats": [{"name": "Player 1", "colour": "orange", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Player 2", "colour": "blue", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {"size": 4, "run": 5, "countdown": true}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": true, "lesson": false, "earlier_winners": [], "notes": [], "take_back": null, "next": "rematch"}','{"cubebag": 1, "game": "box", "first": 0, "rules": {"size": 4, "run": 5, "countdown": true}, "players": [{"name": "Player 1", "colour": "orange"}, {"name": "Player 2", "colour": "blue"}], "stack": ["312580/bg", "147285/gp", "605134/br", "926475/go", "541802/bg", "582347/ry", "792615/gp", "467835/op", "952604/pb", "250891/go", "124086/gy", "592814/po", "046192/oy", "479183/yb", "528167/by", "732984/pg", "927853/po", "931840/pb", "013657/yb", "842056/rb", "540718/gb", "327619/po", "867140/br", "278540/rp", "718962/oy", "134976/br", "385074/go", "958274/yb", "037419/gp", "043826/pb", "983407/ro", "653298/gp", "021578/ry", "981534/yo", "832175/pg", "261489/bp", "516794/bg", "897203/bg", "639705/go", "261905/pr", "536210/oy", "wild", "671425/oy", "287365/br", "420817/op", "815297/ro", "835029/og", "567280/by", "360547/by", "876914/op", "508621/go", "675829/br", "125964/yb", "230159/bg", "765803/yb", "362418/gb", "wild", "402958/yr", "614872/po", "845631/by", "617054/bp", "231598/pb", "374859/ro", "352706/go"], "moves": []}');
INSERT INTO "states" VALUES('rematch','{"game": "box", "seats": [{"name": "Player 1", "colour": "orange", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Player 2", "colour": "blue", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {"size": 4, "run": 5, "countdown": true, "spoken": ["Hum"]}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": false, "lesson": false, "earlier_winners": [[1]], "notes": [{"ply": 0, "text": "Player 2 made a rule. \u201cHum\u201d"}], "take_back": null, "next": null}','{"cubebag": 1, "game": "box", "first": 1, "rules": {"size": 4, "run": 5, "countdown": true, "spoken": ["Hum"]}, "players": [{"name": "Player 1", "colour": "orange"}, {"name": "Player 2", "colour": "blue"}], "stack": ["508621/yg", "381927/pb", "567280/pg", "360547/yb", "172830/po", "539042/bp", "075142/by", "451673/pg", "105493/yg", "169357/yr", "528167/pg", "926475/bg", "190764/bp", "784651/gb", "349265/oy", "871069/gp", "240983/oy", "091237/gy", "845631/ry", "540718/op", "147285/ro", "765803/pr", "528943/rb", "068915/or", "203891/bg", "460792/or", "582347/or", "208354/bp", "694208/or", "170495/pr", "614872/or", "793450/pb", "457236/pr", "486930/pg", "321750/rb", "867140/yo", "231598/bp", "945360/ry", "137428/yb", "125964/po", "230159/bp", "183249/yr", "675829/rp", "wild", "975318/ry", "618720/yb", "751043/ro", "289610/br", "640217/by", "186352/po", "587902/po", "958274/gy", "105276/ry", "385074/yg", "748609/pg", "124086/yb", "593486/oy", "897203/oy", "wild", "629581/rb", "826154/po", "420817/po", "470253/po", "910638/bp"], "moves": []}');
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        bot_to_move INTEGER NOT NULL,
        updated REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tables" VALUES('asking',2,0,1.79816620060751819606e+09);
INSERT INTO "tables" VALUES('finished',1,0,1.79816620060947346686e+09);
INSERT INTO "tables" VALUES('rematch',0,0,1.7981662006095595359e+09);
INSERT INTO "tables" VALUES('waiting',0,0,1.79816620059717082978e+09);
CREATE INDEX tables_by_holder ON holders (holder);
COMMIT;
