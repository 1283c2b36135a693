BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE chat (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	text TEXT, 
	phrase TEXT, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('5b3ef5926b0fcef581e3b6f2',0,'abcc8a94c34ae5747e3e8ea5','Player 1','أهلا, příteli',NULL,1.7982141656121749878e+09);
INSERT INTO "chat" VALUES('5b3ef5926b0fcef581e3b6f2',1,'2b20dfc97f6ba0a507d42647','Player 2',NULL,'good_luck',1.79821416568329739567e+09);
CREATE TABLE codes (
	table_id TEXT NOT NULL, 
	code TEXT NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	UNIQUE (code)
);
INSERT INTO "codes" VALUES('e390332f24c6a13b9b36a58a','P5ZUJ2',1.79821597150412845617e+09);
CREATE TABLE decks (
	table_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	cards TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "decks" VALUES('0462aa20c53fa3970686072b',0,'3C AH 6C QC 7C 7D AD 5D AS 2D 6H KC 5H QH 3S JS 2C 4C 6D JD 4S JH 3H AC KH 4H 2S KS 6S 7S 4D 2H QD 5C KD 3D QS 7H 5S JC');
INSERT INTO "decks" VALUES('2fa8e688b24304adf4c230a9',0,'3C AH 6C QC 7C 7D AD 5D AS 2D 6H KC 5H QH 3S JS 2C 4C 6D JD 4S JH 3H AC KH 4H 2S KS 6S 7S 4D 2H QD 5C KD 3D QS 7H 5S JC');
INSERT INTO "decks" VALUES('505b721c9e46100e67c679fd',0,'6H 5C AD 7S 2H 6D KD 3S 2S QH KH 2D 7D JD AS 7C 5D 3H 6S 2C 5S 5H QS KC QD 3D 4D AC JH QC 4C 6C 3C AH 7H JS KS JC 4H 4S');
INSERT INTO "decks" VALUES('505b721c9e46100e67c679fd',1,'2D 4S KC 2H QH 7S JS 6S 4H 6C KH 2C AD 7H QC 6D KD KS QD 3H 2S AC 3D 5D 7C AS AH JD JC 3S 5H 4C 5C 7D 3C 4D 6H QS 5S JH');
INSERT INTO "decks" VALUES('5b3ef5926b0fcef581e3b6f2',0,'8S QS AH 8C 8H 9C AD 8D KC 9D QC TC AS JC 7H JS 7D JH 9H KH QH JD KS KD 7S TS AC TH TD 7C 9S QD');
INSERT INTO "decks" VALUES('5b3ef5926b0fcef581e3b6f2',1,'JH QS 9D 8D 7S TS QD AD KS 7C 8C JC KC TH QH KH 7H 9S TD AS JS AH QC KD 7D TC JD AC 9C 8S 8H 9H');
INSERT INTO "decks" VALUES('5b3ef5926b0fcef581e3b6f2',2,'QD 8H TH KC 9C QH JC KD AH AD 8C AS 7S KS JS TD 7D 9D JD 9H 7H KH JH QC TC 7C AC 8S TS 9S QS 8D');
INSERT INTO "decks" VALUES('6bf70710be26bf89217965bf',0,'3C AH 6C QC 7C 7D AD 5D AS 2D 6H KC 5H QH 3S JS 2C 4C 6D JD 4S JH 3H AC KH 4H 2S KS 6S 7S 4D 2H QD 5C KD 3D QS 7H 5S JC');
INSERT INTO "decks" VALUES('fb7ab52be39d23aa9e944e6b',0,'JD 4C 6C JH 2D 5D AH 6H QD 4D JC 2C QC 6D KC AD 5H 7S AS 4H 7D 7H 7C 5C KS 4S 3H KH JS 6S QS 3S AC 3C 2S KD 5S 3D QH 2H');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	finished DOUBLE, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('5b3ef5926b0fcef581e3b6f2','2b20dfc97f6ba0a507d42647',1.7982141713673088551e+09);
INSERT INTO "members" VALUES('5b3ef5926b0fcef581e3b6f2','4d29a86514be04acb9ac86de',1.7982141713673088551e+09);
INSERT INTO "members" VALUES('5b3ef5926b0fcef581e3b6f2','abcc8a94c34ae5747e3e8ea5',1.7982141713673088551e+09);
INSERT INTO "members" VALUES('5b3ef5926b0fcef581e3b6f2','155a7a66986dc486c77bed70',1.7982141713673088551e+09);
INSERT INTO "members" VALUES('e390332f24c6a13b9b36a58a','2b20dfc97f6ba0a507d42647',NULL);
INSERT INTO "members" VALUES('e390332f24c6a13b9b36a58a','4d29a86514be04acb9ac86de',NULL);
INSERT INTO "members" VALUES('e390332f24c6a13b9b36a58a','abcc8a94c34ae5747e3e8ea5',NULL);
INSERT INTO "members" VALUES('e390332f24c6a13b9b36a58a','155a7a66986dc486c77bed70',NULL);
INSERT INTO "members" VALUES('505b721c9e46100e67c679fd','c160fcb894c8f608c802bc80',NULL);
INSERT INTO "members" VALUES('505b721c9e46100e67c679fd','e442780c81fc6ef0e191d37b',NULL);
INSERT INTO "members" VALUES('0462aa20c53fa3970686072b','c160fcb894c8f608c802bc80',1.79821417371166133881e+09);
INSERT INTO "members" VALUES('0462aa20c53fa3970686072b','e442780c81fc6ef0e191d37b',1.79821417371166133881e+09);
INSERT INTO "members" VALUES('fb7ab52be39d23aa9e944e6b','aa64f8116ce32d1bc466a8be',NULL);
INSERT INTO "members" VALUES('2fa8e688b24304adf4c230a9','aa64f8116ce32d1bc466a8be',1.7982141739514019489e+09);
INSERT INTO "members" VALUES('6bf70710be26bf89217965bf','aa64f8116ce32d1bc466a8be',NULL);
CREATE TABLE moves (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	mover TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('0462aa20c53fa3970686072b',0,0,'keep','person',1.79821417357370924952e+09);
INSERT INTO "moves" VALUES('0462aa20c53fa3970686072b',1,0,'AH:AD','person',1.79821417363513445849e+09);
INSERT INTO "moves" VALUES('0462aa20c53fa3970686072b',2,1,'7C:2D+5D','person',1.79821417368574500085e+09);
INSERT INTO "moves" VALUES('2fa8e688b24304adf4c230a9',0,0,'keep','copied',1.7982141739514019489e+09);
INSERT INTO "moves" VALUES('2fa8e688b24304adf4c230a9',1,0,'AH:AD','copied',1.7982141739514019489e+09);
INSERT INTO "moves" VALUES('2fa8e688b24304adf4c230a9',2,1,'7C:2D+5D','copied',1.7982141739514019489e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',0,0,'AD','person',1.79821417173995733258e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',1,1,'2H:2S','person',1.79821417178672242169e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',2,0,'5C','person',1.7982141718282761574e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',3,1,'6D:AD+5C','person',1.79821417187090277674e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',4,0,'6H','person',1.79821417192012882229e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',5,1,'7S','person',1.79821417196374487871e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',6,0,'2D','person',1.79821417200324296949e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',7,1,'AS','person',1.79821417205613684649e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',8,0,'7D:7S','person',1.7982141720975306034e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',9,1,'7C:AS+6H','person',1.79821417212699937813e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',10,0,'KH:KD','person',1.79821417216472840315e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',11,1,'JD','person',1.79821417219887661927e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',12,0,'3H:3S','person',1.7982141722404716015e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',13,1,'2C:2D','person',1.79821417228182959561e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',14,0,'5D','person',1.79821417232241392131e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',15,1,'5H:5D','person',1.79821417236601853372e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',16,0,'6S','person',1.79821417240705966949e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',17,1,'5S','person',1.79821417244523358344e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',18,0,'QD:QH','person',1.79821417248356437684e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',19,1,'AC','person',1.79821417252858757975e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',20,0,'QS','person',1.79821417255138301847e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',21,1,'3D','person',1.7982141725866789818e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',22,0,'KC:AC+3D+6S','person',1.7982141726329092979e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',23,1,'4D','person',1.79821417267557621001e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',24,0,'4C:4D','person',1.79821417272401404383e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',25,1,'AH','person',1.79821417275742626191e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',26,0,'QC:QS','person',1.79821417279968476295e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',27,1,'3C','person',1.79821417284630060201e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',28,0,'JH:JD','person',1.79821417289605474474e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',29,1,'6C:AH+5S','person',1.79821417293967485435e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',30,0,'7H','person',1.79821417298813152315e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',31,1,'4H','person',1.79821417303336596486e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',32,0,'JS','person',1.79821417307503652574e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',33,1,'4S:4H','person',1.79821417313759589198e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',34,0,'KS:3C+7H','person',1.79821417318112134926e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',35,1,'JC:JS','person',1.79821417322513628011e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',36,1,'2D','person',1.79821417326433229447e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',37,0,'2H:2D','person',1.79821417329912829402e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',38,1,'4S:4H','person',1.79821417333503222463e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',39,0,'7S','person',1.79821417337976145744e+09);
INSERT INTO "moves" VALUES('505b721c9e46100e67c679fd',40,1,'KC','person',1.79821417342412328719e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',0,3,'pass','person',1.79821416575142836572e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',1,0,'pass','person',1798214165.81883);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',2,1,'pass','person',1.79821416585903906819e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',3,2,'pass','person',1.79821416589257121083e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',4,3,'JC','person',1.79821416594085884094e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',5,0,'8C','person',1.79821416599296927452e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',6,1,'KC','person',1.79821416604486632347e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',7,2,'7C','person',1.79821416608676719665e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',8,1,'AC','person',1.79821416611869716647e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',9,2,'TC','person',1.79821416615494942669e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',10,3,'JD','person',1.79821416620467686652e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',11,0,'9C','person',1.79821416625101613995e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',12,3,'QH','person',1.79821416629059410091e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',13,0,'7H','person',1.798214166326425314e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',14,1,'TH','person',1.79821416638293170926e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',15,2,'KH','person',1.79821416641882753364e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',16,2,'QC','person',1.79821416646497893331e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',17,3,'AH','person',1.79821416650249266619e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',18,0,'KD','person',1.79821416654919719697e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',19,1,'7D','person',1.79821416657842206949e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',20,0,'8H','person',1.79821416661261534696e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',21,1,'JH','person',1.79821416664691329e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',22,2,'9H','person',1.798214166694606781e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',23,3,'8S','person',1.7982141667309708595e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',24,1,'8D','person',1.79821416678555154799e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',25,2,'9D','person',1.79821416684318947792e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',26,3,'QS','person',1.7982141669143679142e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',27,0,'7S','person',1798214166.96742);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',28,2,'QD','person',1.79821416702718186379e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',29,3,'KS','person',1.79821416707925820343e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',30,0,'TS','person',1.79821416712598681443e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',31,1,'AD','person',1.79821416720318126678e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',32,1,'TD','person',1.79821416727299499514e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',33,2,'9S','person',1.79821416732247138028e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',34,3,'AS','person',1.79821416738082337375e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',35,0,'JS','person',1.79821416742994117732e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',36,0,'pass','person',1.79821416748744487756e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',37,1,'pass','person',1.79821416754021954536e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',38,2,'pass','person',1.79821416758384394641e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',39,3,'pass','person',1.79821416762422513959e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',40,0,'QC','person',1.79821416766989588742e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',41,1,'TC','person',1.79821416772226786613e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',42,2,'AC','person',1.7982141677726151943e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',43,3,'7C','person',1.79821416783098936079e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',44,2,'9C','person',1.79821416796809148788e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',45,3,'JC','person',1.79821416804378986361e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',46,0,'KC','person',1.79821416809702110291e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',47,1,'QH','person',1.79821416817183351516e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',48,1,'7D','person',1.79821416822738909717e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',49,2,'JD','person',1.79821416831270265582e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',50,3,'TD','person',1.7982141684067919254e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',51,0,'9D','person',1.79821416847978782652e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',52,2,'QD','person',1.79821416853274464609e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',53,3,'8H','person',1.79821416858741164206e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',54,0,'TH','person',1.79821416865480089184e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',55,1,'8D','person',1.79821416872387242324e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',56,0,'JH','person',1.79821416879512786866e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',57,1,'KH','person',1.79821416885391664503e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',58,2,'7H','person',1.79821416891461014746e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',59,3,'9H','person',1.79821416896670126911e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',60,1,'KD','person',1.7982141690113584995e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',61,2,'AD','person',1.79821416905878210066e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',62,3,'8C','person',1.79821416910621237751e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',63,0,'AH','person',1.79821416916337132457e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',64,0,'JS','person',1.79821416921908783909e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',65,1,'7S','person',1.79821416927949738508e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',66,2,'KS','person',1.79821416933551263802e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',67,3,'AS','person',1.79821416938744068148e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',68,3,'8S','person',1.7982141694634845257e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',69,0,'QS','person',1.79821416953483915329e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',70,1,'TS','person',1.79821416959541535381e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',71,2,'9S','person',1.79821416967054843903e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',72,1,'pass','person',1.79821416972128248217e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',73,2,'pass','person',1.79821416978261113166e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',74,3,'pass','person',1.79821416984301590919e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',75,0,'pass','person',1.79821416989998531348e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',76,1,'QD','person',1.79821416995932960511e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',77,2,'TD','person',1.79821417001288342478e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',78,3,'KD','person',1.79821417006287670135e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',79,0,'AD','person',1.79821417010369539266e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',80,0,'8C','person',1.79821417014691972736e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',81,1,'7H','person',1.7982141702071433067e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',82,2,'9C','person',1.79821417026085877423e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',83,3,'JC','person',1.79821417030063366885e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',84,3,'AC','person',1.79821417035111737244e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',85,0,'8D','person',1.79821417039543771741e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',86,1,'8H','person',1.79821417045832967758e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',87,2,'7C','person',1.79821417048740887639e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',88,0,'JD','person',1.79821417052343606951e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',89,1,'TH','person',1798214170.56304);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',90,2,'TC','person',1.79821417060531067852e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',91,3,'7D','person',1.79821417064791083334e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',92,0,'9H','person',1.79821417068660116198e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',93,1,'JH','person',1.79821417072669386856e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',94,2,'QH','person',1.79821417076475262644e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',95,3,'AH','person',1.79821417081917381284e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',96,3,'9D','person',1.79821417085806393616e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',97,0,'9S','person',1.79821417091256976128e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',98,1,'KH','person',1.79821417095838570598e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',99,2,'QC','person',1.79821417101890873905e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',100,3,'8S','person',1.7982141710622556209e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',101,0,'QS','person',1.79821417110406494145e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',102,1,'KS','person',1.79821417115066766734e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',103,2,'JS','person',1.79821417118745946884e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',104,1,'7S','person',1.79821417123505949975e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',105,2,'KC','person',1.79821417127928185461e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',106,3,'TS','person',1.79821417132685923575e+09);
INSERT INTO "moves" VALUES('5b3ef5926b0fcef581e3b6f2',107,0,'AS','person',1.7982141713673088551e+09);
INSERT INTO "moves" VALUES('6bf70710be26bf89217965bf',0,0,'keep','copied',1.79821417404437518122e+09);
INSERT INTO "moves" VALUES('6bf70710be26bf89217965bf',1,0,'AH:AD','copied',1.79821417404437518122e+09);
INSERT INTO "moves" VALUES('fb7ab52be39d23aa9e944e6b',0,1,'JD:AH+QD','bot',1.79821417380643606186e+09);
INSERT INTO "moves" VALUES('fb7ab52be39d23aa9e944e6b',1,0,'2D','person',1.79821417385074377058e+09);
INSERT INTO "moves" VALUES('fb7ab52be39d23aa9e944e6b',2,1,'6C:6H','bot',1.79821417388092446329e+09);
INSERT INTO "moves" VALUES('fb7ab52be39d23aa9e944e6b',3,0,'2','takeback',1.79821417390511465068e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	next_secret TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('155a7a66986dc486c77bed70','Player 0','a598e3781a1cb890b8f7d5d9629fb85076b753bf974be853ebdd35adc7a5c49c',1.79821416495370292663e+09);
INSERT INTO "players" VALUES('abcc8a94c34ae5747e3e8ea5','Player 1','8bad8bae7d098bef72b0d1943332c8b50be2c70173006d0766892b86a605b1be',1.79821416503820943836e+09);
INSERT INTO "players" VALUES('2b20dfc97f6ba0a507d42647','Player 2','6ae0d79a826f99d8558893bcc83ed2680922c87e9d2b5ab05b314632bb8c6d5f',1.79821416509666848182e+09);
INSERT INTO "players" VALUES('4d29a86514be04acb9ac86de','Player 3','5e34bdfb39adfa5e95b97c49173347afb0cc250ca2656e9cad32e9226516bb66',1.7982141651477198601e+09);
INSERT INTO "players" VALUES('c160fcb894c8f608c802bc80','Player 0','8d609f0664ace39270de7ad55ed4ca9c10f27730925dfcaac2e2067fe892fec9',1.79821417157126688959e+09);
INSERT INTO "players" VALUES('e442780c81fc6ef0e191d37b','Player 1','94c3847ec1d37a9993b2aa961b7a0140002cd5daea8cf201489ae5a2976615c6',1.79821417160081148149e+09);
INSERT INTO "players" VALUES('aa64f8116ce32d1bc466a8be','Žofie','144e5340c21c2de3624bad183e4f3c1f2951136923bd456014b0cf4a72686abd',1.79821417373460173605e+09);
CREATE TABLE pulse (
	at DOUBLE NOT NULL
);
INSERT INTO "pulse" VALUES(1.79821421461875104903e+09);
CREATE TABLE reviews (
	table_id TEXT NOT NULL, 
	review TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('2fa8e688b24304adf4c230a9','{"moves":[{"deal_number":1,"seat":0,"move":"keep","best":"table","loss":0.192,"error":0.046,"verdict":"inaccuracy","reasons":[{"code":"table_cut","message":"You play first, so you get the first chance to take 3C, and another card in its place.","data":{"card":"3C"}}],"chance":0.5222},{"deal_number":1,"seat":0,"move":"AH:AD","best":"6C:AD+5D","loss":1.4,"error":0.035,"verdict":"blunder","reasons":[{"code":"gains_diamonds","message":"This counts towards the Dinari: diamonds then stand at 2 to 0.","data":{"ours":"2","theirs":"0"}},{"code":"less_seven_risk","message":"Leaving AS 2D 5D instead would raise the risk that the next player can win a seven from 0% to 33%.","data":{"cards":"AS 2D 5D","percent":"0","other":"33"}},{"code":"gains_cards","message":"This counts towards the Karta: cards then stand at 3 to 0.","data":{"ours":"3","theirs":"0"}}],"chance":0.4001},{"deal_number":1,"seat":1,"move":"7C:2D+5D","best":"QC:AS+2D+5D","loss":2.157,"error":0.092,"verdict":"blunder","reasons":[{"code":"chkobba","message":"This clears the table: a chkobba, worth a point.","data":{}},{"code":"gains_cards","message":"This counts towards the Karta: cards then stand at 4 to 2.","data":{"ours":"4","theirs":"2"}},{"code":"less_sweep_risk","message":"Leaving AS instead would raise the risk of a chkobba from 0% to 6%.","data":{"cards":"AS","percent":"0","other":"6"}}],"chance":0.4469}],"first_chance":0.49299395084381104,"costliest":[[1,0],[2]],"losses":[1.592,2.157],"lead":0,"by_play":0.565,"by_cards":-0.565}');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	closes DOUBLE, 
	updated DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('5b3ef5926b0fcef581e3b6f2',114,'finished',NULL,1.79821417146189737323e+09,'{"game":"stovkahra","rules":{"matchsticks":0,"combinations":"club","when_void":"trump","shuffle":"game"},"settings":{"turn_seconds":null,"auto_start":true,"running_score":null,"public":true},"seats":[{"player":"155a7a66986dc486c77bed70","name":"Player 0","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"abcc8a94c34ae5747e3e8ea5","name":"Player 1","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"2b20dfc97f6ba0a507d42647","name":"Player 2","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"4d29a86514be04acb9ac86de","name":"Player 3","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0}],"host":"155a7a66986dc486c77bed70","secret":"b2411713e4850d8d59fabd17a8a97a97cad2e1478ee231ef6c9b510d6f6ef111","created":1798214165.2219872,"seq":108,"to_move":null,"scores":[113,121],"winner":1,"started":1798214165.5337052,"finished":1798214171.3673089,"ending":null,"rematch":"e390332f24c6a13b9b36a58a","deadline":null,"time_left":null,"reading_until":1798214181.3673089,"paused":false,"removed":[],"movers":[1,2,3,0,1,2,3,0,0,1,2,3,3,0,1,2,0,1,2,3,0,1,2,3,3,0,1,2,3,0,1,2,1,2,3,0],"assisted":false,"origin":"dealt","imported":null,"dealer":2}');
INSERT INTO "tables" VALUES('e390332f24c6a13b9b36a58a',1,'waiting',NULL,1.79821417148622608186e+09,'{"game":"stovkahra","rules":{"matchsticks":0,"combinations":"club","when_void":"trump","shuffle":"game"},"settings":{"turn_seconds":null,"auto_start":true,"running_score":null,"public":true},"seats":[{"player":"155a7a66986dc486c77bed70","name":"Player 0","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"abcc8a94c34ae5747e3e8ea5","name":"Player 1","bot":null,"entropy":"","ready":false,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"2b20dfc97f6ba0a507d42647","name":"Player 2","bot":null,"entropy":"","ready":false,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"4d29a86514be04acb9ac86de","name":"Player 3","bot":null,"entropy":"","ready":false,"offline":false,"away":false,"wants_pause":false,"timeouts":0}],"host":"155a7a66986dc486c77bed70","secret":"9332236316aa1bce9d62a9c3ee5a459af0108c465e68bbb404db377d3c6e8d41","created":1798214171.461694,"seq":0,"to_move":null,"scores":[0,0],"winner":null,"started":null,"finished":null,"ending":null,"rematch":null,"deadline":null,"time_left":null,"reading_until":0,"paused":false,"removed":[],"movers":[],"assisted":false,"origin":"dealt","imported":null,"dealer":null}');
INSERT INTO "tables" VALUES('505b721c9e46100e67c679fd',42,'playing',NULL,1.79821417342412328719e+09,'{"game":"chkobba","rules":{"players":2,"target":21,"margin":1,"cut_keep":false},"settings":{"turn_seconds":600.0,"auto_start":true,"running_score":null,"public":true},"seats":[{"player":"c160fcb894c8f608c802bc80","name":"Player 0","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"e442780c81fc6ef0e191d37b","name":"Player 1","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0}],"host":"c160fcb894c8f608c802bc80","secret":"df65abd590a44fe23bdc2d2c48284d1c59dbf51cf9afcf92f86a9f70d1c595bc","created":1798214171.6337514,"seq":41,"to_move":0,"scores":[4,0],"winner":null,"started":1798214171.677634,"finished":null,"ending":null,"rematch":null,"deadline":1798214783.2251363,"time_left":null,"reading_until":1798214183.2251363,"paused":false,"removed":[],"movers":[1,0,1,0,1],"assisted":false,"origin":"dealt","imported":null,"dealer":1}');
INSERT INTO "tables" VALUES('0462aa20c53fa3970686072b',5,'finished',NULL,1.79821417371166133881e+09,'{"game":"chkobba","rules":{"players":2,"target":21,"margin":1,"cut_keep":true},"settings":{"turn_seconds":null,"auto_start":true,"running_score":null,"public":false},"seats":[{"player":"c160fcb894c8f608c802bc80","name":"Player 0","bot":null,"entropy":"dice","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"e442780c81fc6ef0e191d37b","name":"Player 1","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0}],"host":"c160fcb894c8f608c802bc80","secret":"a0d78fe1353ddb24b5eeaa73cfced80a25e2e08f6eaf4c0a9bd30288218c02b3","created":1798214173.4498644,"seq":3,"to_move":null,"scores":[0,0],"winner":0,"started":1798214173.5189452,"finished":1798214173.7116613,"ending":{"reason":"resigned","winner":0},"rematch":null,"deadline":null,"time_left":null,"reading_until":0,"paused":false,"removed":[],"movers":[0,0,1],"assisted":false,"origin":"dealt","imported":null,"dealer":1}');
INSERT INTO "tables" VALUES('fb7ab52be39d23aa9e944e6b',4,'playing',NULL,1.79821417390511465068e+09,'{"game":"chkobba","rules":{"players":2,"target":21,"margin":1,"cut_keep":false},"settings":{"turn_seconds":null,"auto_start":true,"running_score":null,"public":false},"seats":[{"player":"aa64f8116ce32d1bc466a8be","name":"\u017dofie","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":null,"name":null,"bot":"greedy","entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0}],"host":"aa64f8116ce32d1bc466a8be","secret":"6f9f10043889ccd299dfdf03c4b88e5761f9f0c3097af9c2abaf7c5087410fe4","created":1798214173.7626715,"seq":4,"to_move":0,"scores":[0,0],"winner":null,"started":1798214173.7765136,"finished":null,"ending":null,"rematch":null,"deadline":null,"time_left":null,"reading_until":0,"paused":false,"removed":[],"movers":[1],"assisted":true,"origin":"dealt","imported":null,"dealer":0}');
INSERT INTO "tables" VALUES('2fa8e688b24304adf4c230a9',0,'finished',NULL,1.7982141739514019489e+09,'{"game":"chkobba","rules":{"players":2,"target":21,"margin":1,"cut_keep":true},"settings":{"turn_seconds":null,"auto_start":true,"running_score":null,"public":false},"seats":[{"player":null,"name":"Player 0","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":null,"name":"Player 1","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0}],"host":"aa64f8116ce32d1bc466a8be","secret":"cf59b6788b479e93a3fe2cfb4d318a2f678ebfad4243bab36ee1f34db2e1df55","created":1798214173.951402,"seq":3,"to_move":null,"scores":[0,0],"winner":0,"started":1798214173.951402,"finished":1798214173.951402,"ending":{"reason":"resigned","winner":0},"rematch":null,"deadline":null,"time_left":null,"reading_until":0,"paused":false,"removed":[],"movers":[],"assisted":false,"origin":"imported","imported":"{\n  \"format\": 1,\n  \"game\": \"chkobba\",\n  \"rules\": {\"players\": 2, \"target\": 21, \"margin\": 1, \"cut_keep\": true},\n  \"dealer\": 1,\n  \"players\": [{\"name\": \"Player 0\", \"bot\": null}, {\"name\": \"Player 1\", \"bot\": null}],\n  \"started\": \"2026-12-25T15:56:13+00:00\",\n  \"finished\": \"2026-12-25T15:56:13+00:00\",\n  \"ending\": {\"reason\": \"resigned\", \"winner\": 0},\n  \"proof\": {\"version\": 1, \"commitment\": \"44d20f5fa8a71a967e8e8d5a6709b614b618bfef920f3bec36cbf1f8b6154e6e\", \"secret\": \"a0d78fe1353ddb24b5eeaa73cfced80a25e2e08f6eaf4c0a9bd30288218c02b3\", \"entropy\": [\"dice\", \"\"]},\n  \"decks\": [\n    [\"3C\", \"AH\", \"6C\", \"QC\", \"7C\", \"7D\", \"AD\", \"5D\", \"AS\", \"2D\", \"6H\", \"KC\", \"5H\", \"QH\", \"3S\", \"JS\", \"2C\", \"4C\", \"6D\", \"JD\", \"4S\", \"JH\", \"3H\", \"AC\", \"KH\", \"4H\", \"2S\", \"KS\", \"6S\", \"7S\", \"4D\", \"2H\", \"QD\", \"5C\", \"KD\", \"3D\", \"QS\", \"7H\", \"5S\", \"JC\"]\n  ],\n  \"moves\": [\"keep\", \"AH:AD\", \"7C:2D+5D\"]\n}\n","dealer":1}');
INSERT INTO "tables" VALUES('6bf70710be26bf89217965bf',0,'playing',NULL,1.79821417404437518122e+09,'{"game":"chkobba","rules":{"players":2,"target":21,"margin":1,"cut_keep":true},"settings":{"turn_seconds":null,"auto_start":true,"running_score":null,"public":false},"seats":[{"player":null,"name":null,"bot":"casual","entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0},{"player":"aa64f8116ce32d1bc466a8be","name":"\u017dofie","bot":null,"entropy":"","ready":true,"offline":false,"away":false,"wants_pause":false,"timeouts":0}],"host":"aa64f8116ce32d1bc466a8be","secret":"b50664d57101bb63cbb58a35639ac5f10a4f03c1057d913d68c03e25cb93239d","created":1798214174.0443752,"seq":2,"to_move":1,"scores":[0,0],"winner":null,"started":1798214174.0443752,"finished":null,"ending":null,"rematch":null,"deadline":null,"time_left":null,"reading_until":0,"paused":false,"removed":[],"movers":[],"assisted":true,"origin":"retry","imported":null,"dealer":1}');
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('027516660a082d4917afecdc690ab898a37ea9f92ea26699f3cb4980fabc7619','155a7a66986dc486c77bed70',1.79821416495370292663e+09);
INSERT INTO "tokens" VALUES('29f46dca6962e01987a056e0eec503000a76b8cfcfea24c59c3bcfd108b149a5','abcc8a94c34ae5747e3e8ea5',1.79821416503820943836e+09);
INSERT INTO "tokens" VALUES('f084b8c306399852293c03aa4f9a757c62d57467e558bec0289bfb1d0a429752','2b20dfc97f6ba0a507d42647',1.79821416509666848182e+09);
INSERT INTO "tokens" VALUES('0aa3854a0ced775b5f92e3da668fd597f0ea02be0521e845ff6c2d3aaf80b38d','4d29a86514be04acb9ac86de',1.7982141651477198601e+09);
INSERT INTO "tokens" VALUES('3375408fe8c00b69bd69dff15546c3897cafb6887ecce8061eb647f255ebccbf','c160fcb894c8f608c802bc80',1.79821417157126688959e+09);
INSERT INTO "tokens" VALUES('78c8581fd5a03bae94f6fe4b88edfc03b8d751dfb850af0ba3903f2132a3ab3e','e442780c81fc6ef0e191d37b',1.79821417160081148149e+09);
INSERT INTO "tokens" VALUES('2965a3f733ff22d6528b1d2d83918443fbed1f93b65be33daf077369311908cd','aa64f8116ce32d1bc466a8be',1.79821417373460173605e+09);
CREATE INDEX tokens_by_player ON tokens (player_id);
CREATE INDEX tables_by_status ON tables (status, closes);
CREATE INDEX members_by_player ON members (player_id, finished);
COMMIT;
