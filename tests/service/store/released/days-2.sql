-- The terminal’s days as version 2 wrote them. Never edit this file.
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE challenges (
        id TEXT PRIMARY KEY,
        code TEXT UNIQUE,
        state TEXT NOT NULL,
        updated REAL NOT NULL
    );
CREATE TABLE entries (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        place INTEGER,
        entry TEXT NOT NULL,
        PRIMARY KEY (id, place)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',0,'deal 486930 451673 751432 186352 854390 826154 617054 592814 962103 298736');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',1,'marker 815297');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',2,'hole 671425 4');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',3,'place 486930');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',4,'place 451673');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',5,'place 751432');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',6,'place 186352');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',7,'place 854390');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',8,'place 826154');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',9,'hole 186723 1');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',10,'place 617054');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',11,'place 592814');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',12,'place 962103');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',13,'place 298736');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',14,'deal 587091 780426 934682 947512 423108 169357 918045 927853 147285 105276');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',15,'place 587091');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',16,'place 780426');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',17,'place 934682');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',18,'place 947512');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',19,'hole 374859 8');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',20,'place 423108');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',21,'place 169357');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',22,'place 918045');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',23,'place 927853');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',24,'place 147285');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',25,'place 105276');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',26,'deal 605134 931840 062371 975318 513960 564038 712463 784190 726593 495027');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',27,'place 605134');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',28,'hole 835029 2');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',29,'place 931840');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',30,'place 062371');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',31,'place 975318');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',32,'hole 694208 0');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',33,'place 513960');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',34,'place 564038');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',35,'place 712463');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',36,'place 784190');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',37,'place 726593');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',38,'place 495027');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',39,'deal 240983 138504 689173 301264 903752 274013 096845 460792 540718 842056');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',40,'place 240983');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',41,'place 138504');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',42,'hole 216038 2');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',43,'place 689173');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',44,'place 301264');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',45,'place 903752');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',46,'place 274013');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',47,'place 096845');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',48,'place 460792');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',49,'place 540718');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',50,'place 842056');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',51,'deal 567280 075142 215406 640217 590623 730268 579134 860329 396521 859462');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',52,'hole 134976 7');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',53,'place 567280');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',54,'place 075142');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',55,'place 215406');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',56,'place 640217');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',57,'place 590623');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',58,'place 730268');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',59,'place 579134');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',60,'place 860329');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',61,'hole 360547 4');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',62,'place 396521');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',63,'place 859462');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',64,'deal 710539 208354 897203 431692 483016 094168 792615 125964 748609 073684');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',65,'place 710539');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',66,'place 208354');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',67,'place 897203');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',68,'place 431692');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',69,'place 483016');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',70,'place 094168');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',71,'hole 508621 5');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',72,'place 792615');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',73,'place 125964');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',74,'place 748609');
INSERT INTO "entries" VALUES('27E1r5DdSoeDx4W6',75,'place 073684');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',0,'deal 089241 705948 385074 261905 274013 726593 590623 639705 451673 813745');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',1,'marker 689173');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',2,'hole 765803 0');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',3,'place 089241');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',4,'place 705948');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',5,'place 385074');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',6,'place 261905');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',7,'place 274013');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',8,'place 726593');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',9,'place 590623');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',10,'place 639705');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',11,'hole 027394 3');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',12,'place 451673');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',13,'place 813745');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',14,'deal 198072 516794 250891 654987 528943 419250 640217 348196 840371 632451');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',15,'place 198072');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',16,'place 516794');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',17,'place 250891');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',18,'place 654987');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',19,'place 528943');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',20,'place 419250');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',21,'hole 784651 4');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',22,'place 640217');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',23,'place 348196');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',24,'place 840371');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',25,'place 632451');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',26,'deal 396521 897203 231598 691382 976241 125964 143920 876914 496301 729306');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',27,'place 396521');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',28,'hole 495027 4');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',29,'place 897203');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',30,'place 231598');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',31,'place 691382');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',32,'place 976241');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',33,'place 125964');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',34,'place 143920');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',35,'place 876914');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',36,'place 496301');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',37,'hole 539042 2');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',38,'place 729306');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',39,'deal 592814 301264 519876 096845 278540 479183 528167 801763 379608 013657');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',40,'place 592814');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',41,'place 301264');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',42,'place 519876');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',43,'place 096845');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',44,'place 278540');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',45,'place 479183');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',46,'place 528167');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',47,'hole 470253 7');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',48,'place 801763');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',49,'place 379608');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',50,'place 013657');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',51,'deal 826154 352706 073684 057624 105493 493561 567280 981534 431692 428315');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',52,'place 826154');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',53,'place 352706');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',54,'place 073684');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',55,'place 057624');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',56,'place 105493');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',57,'hole 962103 1');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',58,'place 493561');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',59,'place 567280');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',60,'place 981534');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',61,'hole 732984 9');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',62,'place 431692');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',63,'place 428315');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',64,'deal 295670 192847 769824 675829 983407 059712 215406 417589 975318 792615');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',65,'place 295670');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',66,'place 192847');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',67,'place 769824');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',68,'hole 071956 5');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',69,'place 675829');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',70,'place 983407');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',71,'place 059712');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',72,'place 215406');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',73,'place 417589');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',74,'place 975318');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',75,'place 792615');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',76,'deal 062371 950146 710539 362418 623749 718962 402958 513960 694208 963578');
INSERT INTO "entries" VALUES('VYWZ5VFVBS2KdISD',77,'place 062371');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',0,'deal 486930 451673 751432 186352 854390 826154 617054 592814 962103 298736');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',1,'marker 815297');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',2,'hole 671425 4');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',3,'place 486930');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',4,'place 451673');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',5,'place 751432');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',6,'place 186352');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',7,'place 854390');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',8,'place 826154');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',9,'hole 186723 1');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',10,'place 617054');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',11,'place 592814');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',12,'place 962103');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',13,'place 298736');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',14,'deal 587091 780426 934682 947512 423108 169357 918045 927853 147285 105276');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',15,'place 587091');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',16,'place 780426');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',17,'place 934682');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',18,'place 947512');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',19,'hole 374859 8');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',20,'place 423108');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',21,'place 169357');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',22,'place 918045');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',23,'place 927853');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',24,'place 147285');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',25,'place 105276');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',26,'deal 605134 931840 062371 975318 513960 564038 712463 784190 726593 495027');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',27,'place 605134');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',28,'hole 835029 2');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',29,'place 931840');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',30,'place 062371');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',31,'place 975318');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',32,'hole 694208 0');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',33,'place 513960');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',34,'place 564038');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',35,'place 712463');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',36,'place 784190');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',37,'place 726593');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',38,'place 495027');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',39,'deal 240983 138504 689173 301264 903752 274013 096845 460792 540718 842056');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',40,'place 240983');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',41,'place 138504');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',42,'hole 216038 2');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',43,'place 689173');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',44,'place 301264');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',45,'place 903752');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',46,'place 274013');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',47,'place 096845');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',48,'place 460792');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',49,'place 540718');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',50,'place 842056');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',51,'deal 567280 075142 215406 640217 590623 730268 579134 860329 396521 859462');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',52,'hole 134976 7');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',53,'place 567280');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',54,'place 075142');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',55,'place 215406');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',56,'place 640217');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',57,'place 590623');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',58,'place 730268');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',59,'place 579134');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',60,'place 860329');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',61,'hole 360547 4');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',62,'place 396521');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',63,'place 859462');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',64,'deal 710539 208354 897203 431692 483016 094168 792615 125964 748609 073684');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',65,'place 710539');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',66,'place 208354');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',67,'place 897203');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',68,'place 431692');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',69,'place 483016');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',70,'place 094168');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',71,'hole 508621 5');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',72,'place 792615');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',73,'place 125964');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',74,'place 748609');
INSERT INTO "entries" VALUES('XvZN58AvSyMozxkh',75,'place 073684');
INSERT INTO "entries" VALUES('twmj63TvVl3RQnzs',0,'deal 801763 718962 420817 712463 289610 680972 027394 793450 903752 365712');
INSERT INTO "entries" VALUES('twmj63TvVl3RQnzs',1,'marker 706185');
INSERT INTO "entries" VALUES('twmj63TvVl3RQnzs',2,'hole 958274 4');
INSERT INTO "entries" VALUES('twmj63TvVl3RQnzs',3,'place 801763');
INSERT INTO "entries" VALUES('twmj63TvVl3RQnzs',4,'place 718962');
INSERT INTO "entries" VALUES('twmj63TvVl3RQnzs',5,'place 420817');
CREATE TABLE holders (
        id TEXT REFERENCES tables ON DELETE CASCADE,
        holder TEXT,
        PRIMARY KEY (id, holder)
    ) WITHOUT ROWID;
INSERT INTO "holders" VALUES('VYWZ5VFVBS2KdISD','9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae');
INSERT INTO "holders" VALUES('XvZN58AvSyMozxkh','9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae');
INSERT INTO "holders" VALUES('twmj63TvVl3RQnzs','9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae');
INSERT INTO "holders" VALUES('27E1r5DdSoeDx4W6','e1e028a782b69fcf0ddd86de128de51173c3e220b67bc00f2234b959eb4bd7ad');
CREATE TABLE occasions (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        occasion TEXT NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "occasions" VALUES('VYWZ5VFVBS2KdISD','day 2024-02-27');
INSERT INTO "occasions" VALUES('27E1r5DdSoeDx4W6','day 2024-02-28');
INSERT INTO "occasions" VALUES('XvZN58AvSyMozxkh','day 2024-02-28');
INSERT INTO "occasions" VALUES('twmj63TvVl3RQnzs','day 2024-02-29');
CREATE TABLE organisers (
        id TEXT REFERENCES challenges ON DELETE CASCADE,
        holder TEXT,
        PRIMARY KEY (id, holder)
    ) WITHOUT ROWID;
CREATE TABLE states (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        state TEXT NOT NULL,
        opening TEXT
    );
INSERT INTO "states" VALUES('VYWZ5VFVBS2KdISD','{"pace": 1.5, "hints": true, "lesson": false, "counts": true, "sealed": false, "sums": false, "game": "golf", "seats": [{"name": "Ann", "colour": "blue", "bot": null, "holder": "9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae", "handover": null}], "host": "9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae", "rules": {"pick_up": 8}, "cubes": null, "stack_known": false, "earlier_winners": [], "earlier_names": [], "former": [], "former_holders": [], "other_hosts": [], "from_file": false, "new_rule": null, "notes": [], "take_back": null, "previous": null, "next": null, "deal": "daily/golf/2024-02-27", "day": {"date": "2024-02-27", "on_time": true}, "entry": null, "marks": {"done": 0, "tried": false, "missed": []}, "hints_taken": 0, "hinted_at": null, "taken_back": 0, "retry": false, "origin": null, "studies": []}','{"cubebag": 1, "game": "golf", "first": 0, "rules": {"pick_up": 8}, "players": [{"name": "Ann", "colour": "blue"}], "moves": []}');
INSERT INTO "states" VALUES('XvZN58AvSyMozxkh','{"pace": 1.5, "hints": true, "lesson": false, "counts": true, "sealed": false, "sums": false, "game": "golf", "seats": [{"name": "Ann", "colour": "blue", "bot": null, "holder": "9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae", "handover": null}], "host": "9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae", "rules": {"pick_up": 8}, "cubes": null, "stack_known": false, "earlier_winners": [], "earlier_names": [], "former": [], "former_holders": [], "other_hosts": [], "from_file": false, "new_rule": null, "notes": [], "take_back": null, "previous": null, "next": null, "deal": "daily/golf/2024-02-28", "day": {"date": "2024-02-28", "on_time": true}, "entry": null, "marks": {"done": 0, "tried": false, "missed": []}, "hints_taken": 0, "hinted_at": null, "taken_back": 0, "retry": false, "origin": null, "studies": []}','{"cubebag": 1, "game": "golf", "first": 0, "rules": {"pick_up": 8}, "players": [{"name": "Ann", "colour": "blue"}], "moves": []}');
INSERT INTO "states" VALUES('27E1r5DdSoeDx4W6','{"pace": 1.5, "hints": true, "lesson": false, "counts": true, "sealed": false, "sums": false, "game": "golf", "seats": [{"name": "Bo", "colour": "blue", "bot": null, "holder": "e1e028a782b69fcf0ddd86de128de51173c3e220b67bc00f2234b959eb4bd7ad", "handover": null}], "host": "e1e028a782b69fcf0ddd86de128de51173c3e220b67bc00f2234b959eb4bd7ad", "rules": {"pick_up": 8}, "cubes": null, "stack_known": false, "earlier_winners": [], "earlier_names": [], "former": [], "former_holders": [], "other_hosts": [], "from_file": false, "new_rule": null, "notes": [], "take_back": null, "previous": null, "next": null, "deal": "daily/golf/2024-02-28", "day": {"date": "2024-02-28", "on_time": true}, "entry": null, "marks": {"done": 0, "tried": false, "missed": []}, "hints_taken": 0, "hinted_at": null, "taken_back": 0, "retry": false, "origin": null, "studies": []}','{"cubebag": 1, "game": "golf", "first": 0, "rules": {"pick_up": 8}, "players": [{"name": "Bo", "colour": "blue"}], "moves": []}');
INSERT INTO "states" VALUES('twmj63TvVl3RQnzs','{"pace": 1.5, "hints": true, "lesson": false, "counts": true, "sealed": false, "sums": false, "game": "golf", "seats": [{"name": "ann", "colour": "blue", "bot": null, "holder": "9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae", "handover": null}], "host": "9d251fc81b904cdcca517c42452ef917668475f6f3761693dd8b06f205874bae", "rules": {"pick_up": 8}, "cubes": null, "stack_known": false, "earlier_winners": [], "earlier_names": [], "former": [], "former_holders": [], "other_hosts": [], "from_file": false, "new_rule": null, "notes": [], "take_back": null, "previous": null, "next": null, "deal": "daily/golf/2024-02-29", "day": {"date": "2024-02-29", "on_time": true}, "entry": null, "marks": {"done": 0, "tried": false, "missed": []}, "hints_taken": 0, "hinted_at": null, "taken_back": 0, "retry": false, "origin": null, "studies": []}','{"cubebag": 1, "game": "golf", "first": 0, "rules": {"pick_up": 8}, "players": [{"name": "ann", "colour": "blue"}], "moves": []}');
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        bot_to_move INTEGER NOT NULL,
        standing TEXT NOT NULL,  -- so that a list of games need not replay them
        updated REAL NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "tables" VALUES('27E1r5DdSoeDx4W6',60,0,'{"turn": null, "scores": [64], "moves": 60, "winners": [0]}',1.79872738094552493096e+09);
INSERT INTO "tables" VALUES('VYWZ5VFVBS2KdISD',61,0,'{"turn": null, "scores": [66], "moves": 61, "winners": [0]}',1.79872738093829751017e+09);
INSERT INTO "tables" VALUES('XvZN58AvSyMozxkh',60,0,'{"turn": null, "scores": [64], "moves": 60, "winners": [0]}',1.79872738094192647934e+09);
INSERT INTO "tables" VALUES('twmj63TvVl3RQnzs',3,0,'{"turn": 0, "scores": [0], "moves": 3, "winners": []}',1.79872738094683074948e+09);
CREATE INDEX tables_by_holder ON holders (holder);
CREATE INDEX challenges_by_holder ON organisers (holder);
CREATE INDEX tables_by_occasion ON occasions (occasion);
COMMIT;
