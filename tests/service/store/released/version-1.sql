-- A database as version 1 wrote it. The tokens are 'host' and 'guest'. Never edit this file.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        place INTEGER,
        entry TEXT NOT NULL,
        PRIMARY KEY (id, place)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('asking',0,'deal 815297 629581 096845');
INSERT INTO "entries" VALUES('asking',1,'deal 654987 784651 207346');
INSERT INTO "entries" VALUES('asking',2,'marker 125964');
INSERT INTO "entries" VALUES('asking',3,'hole 316407 1');
INSERT INTO "entries" VALUES('asking',4,'roll 815297 2');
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
INSERT INTO "states" VALUES('waiting','{"game": "box", "seats": [{"name": "Ann", "colour": null, "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Open seat", "colour": null, "bot": null, "holder": null, "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": false, "lesson": false, "earlier_winners": [], "new_rule": null, "notes": [], "take_back": null, "previous": null, "next": null}',NULL);
INSERT INTO "states" VALUES('asking','{"game": "golf", "seats": [{"name": "Ann", "colour": "blue", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Bo", "colour": "red", "bot": null, "holder": "84983c60f7daadc1cb8698621f802c0d9f9a3c3c295c810748fb048115c186ec", "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {"hand": 3}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": false, "lesson": false, "earlier_winners": [], "new_rule": null, "notes": [{"ply": 0, "text": "Bo sat down.", "seat": 1}], "take_back": {"seat": 0, "ply": 0, "revision": 2, "waiting": [1], "seen": "Later rolls and deals are drawn afresh."}, "previous": null, "next": null}','{"cubebag": 1, "game": "golf", "first": 0, "rules": {"hand": 3}, "players": [{"name": "Ann", "colour": "blue"}, {"name": "Bo", "colour": "red"}], "moves": []}');
INSERT INTO "states" VALUES('finished','{"game": "box", "seats": [{"name": "Player 1", "colour": "orange", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Player 2", "colour": "blue", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {"size": 4, "run": 5, "countdown": true}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": true, "lesson": false, "earlier_winners": [], "new_rule": null, "notes": [], "take_back": null, "previous": null, "next": "rematch"}','{"cubebag": 1, "game": "box", "first": 0, "rules": {"size": 4, "run": 5, "countdown": true}, "players": [{"name": "Player 1", "colour": "orange"}, {"name": "Player 2", "colour": "blue"}], "stack": ["312580/bg", "147285/gp", "605134/br", "926475/go", "541802/bg", "582347/ry", "792615/gp", "467835/op", "952604/pb", "250891/go", "124086/gy", "592814/po", "046192/oy", "479183/yb", "528167/by", "732984/pg", "927853/po", "931840/pb", "013657/yb", "842056/rb", "540718/gb", "327619/po", "867140/br", "278540/rp", "718962/oy", "134976/br", "385074/go", "958274/yb", "037419/gp", "043826/pb", "983407/ro", "653298/gp", "021578/ry", "981534/yo", "832175/pg", "261489/bp", "516794/bg", "897203/bg", "639705/go", "261905/pr", "536210/oy", "wild", "671425/oy", "287365/br", "420817/op", "815297/ro", "835029/og", "567280/by", "360547/by", "876914/op", "508621/go", "675829/br", "125964/yb", "230159/bg", "765803/yb", "362418/gb", "wild", "402958/yr", "614872/po", "845631/by", "617054/bp", "231598/pb", "374859/ro", "352706/go"], "moves": []}');
INSERT INTO "states" VALUES('rematch','{"game": "box", "seats": [{"name": "Player 1", "colour": "orange", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}, {"name": "Player 2", "colour": "blue", "bot": null, "holder": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "handover": null}], "host": "4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145", "rules": {"size": 4, "run": 5, "countdown": true, "spoken": ["Hum"]}, "cubes": null, "pace": 1.5, "hints": true, "stack_known": false, "lesson": false, "earlier_winners": [[1]], "new_rule": "\u201cHum\u201d", "notes": [{"ply": 0, "text": "Player 2 made a rule. \u201cHum\u201d", "seat": null}], "take_back": null, "previous": "finished", "next": null}','{"cubebag": 1, "game": "box", "first": 0, "rules": {"size": 4, "run": 5, "countdown": true, "spoken": ["Hum"]}, "players": [{"name": "Player 1", "colour": "orange"}, {"name": "Player 2", "colour": "blue"}], "stack": ["347028/gp", "124086/yb", "250891/rb", "513960/po", "605134/yg", "593486/yb", "903752/pg", "587902/bg", "216038/oy", "021578/gb", "402789/gp", "457236/br", "860329/by", "924731/op", "947512/pr", "508621/gb", "wild", "793450/pr", "312580/bg", "046192/og", "590623/rp", "wild", "516794/go", "378461/rb", "059712/pr", "592814/gb", "352706/og", "918045/or", "071956/bp", "231598/gb", "316407/yr", "493561/gb", "608513/bp", "495027/rp", "240983/by", "249537/by", "230159/or", "807931/rb", "381927/yb", "431692/yr", "726593/pb", "423108/gb", "192847/oy", "956087/yg", "564038/oy", "013657/or", "062371/rb", "470253/pb", "730268/by", "wild", "186723/gb", "718962/pr", "420817/gy", "910638/go", "579134/yo", "983407/or", "354921/or", "824635/gb", "147285/og", "571386/gp", "962103/rb", "186352/po", "451673/ry", "927853/op"], "moves": []}');
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        bot_to_move INTEGER NOT NULL,
        standing TEXT NOT NULL,  -- so that a list of games need not replay them
        updated REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tables" VALUES('asking',2,0,'{"turn": 0, "scores": [0, 0], "winners": []}',1798167483.59509);
INSERT INTO "tables" VALUES('finished',1,0,'{"turn": null, "scores": [0, 5], "winners": [1]}',1.79816748359759545324e+09);
INSERT INTO "tables" VALUES('rematch',0,0,'{"turn": 0, "scores": [0, 0], "winners": []}',1.79816748359773254401e+09);
INSERT INTO "tables" VALUES('waiting',0,0,'{"turn": null, "scores": null, "winners": []}',1.7981674835928025246e+09);
CREATE INDEX tables_by_holder ON holders (holder);
COMMIT;
