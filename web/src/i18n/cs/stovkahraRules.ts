export const stovkahraRules = {
  "rules.stovkahra.lead":
    "Dva týmy závodí, kdo dřív nasbírá 100 bodů z hlášek a zdvihů. Největší prémie nese skromná sedma, a když myslíte, že stovku máte, můžete hru zastavit slovem „dost“.",
  "rules.stovkahra.credit": "McLeodův popis Stovkahry vychází z výzkumu Tomáše Svobody.",
  "rules.stovkahra.cards":
    "Hraje se s 32 kartami, osmi v každé barvě. Body ve zdvihu nesou jen eso, král, dáma a kluk: v celém balíčku 72.",
  "rules.stovkahra.values": "Barva od nejvyšší karty po nejnižší, s body každé z nich.",
  "rules.stovkahra.seats":
    "Hrají čtyři po směru hodinových ručiček, spoluhráči sedí naproti sobě. První rozdávající se losuje. Hráč za ním dostává karty první, první hraje a rozdává příště.",
  "rules.stovkahra.deal":
    "Po sejmutí se ukáže spodní karta a její barva je trumfová. Zůstává vespod, takže ji jako poslední dostane rozdávající. Každý dostane osm karet: tři, dvě a tři. První tři karty prvního hráče se dávají lícem nahoru, čtyři karty tedy znají všichni.",
  "rules.stovkahra.gather":
    "Míchá se jen před prvním rozdáním každé hry. {pagat} Potom se karty jen složí a sejme se. Čtyři karty každého zdvihu zůstanou pohromadě v tajném náhodném pořadí a osm zdvihů se na sebe složí také v tajném náhodném pořadí. {ours} Snímá se za hráče před rozdávajícím, na tajném náhodném místě, aby na každé straně zbyla aspoň jedna karta.",
  "rules.stovkahra.tracking.title": "Karty se dají sledovat",
  "rules.stovkahra.tracking":
    "Jako u skutečného stolu: kdo si pamatuje zdvihy z minulého rozdání, odhadne v příštím polohu mnoha karet. Počítač toho nevyužívá. Chcete-li to vyloučit, zvolte míchání před každým rozdáním.",
  "rules.stovkahra.declare.title": "Hlášení",
  "rules.stovkahra.declare":
    "Před prvním výnosem může každý, počínaje prvním hráčem, ohlásit trojice či čtveřice stejných karet a pak řekne „dál“. Na řadu přijdou všichni, takže se tím nic neprozradí.",
  "rules.stovkahra.declare.how":
    "Hlásit nemusíte, ale hláška musí být pravdivá. Říkáte počet a hodnotu, nikdy barvy, a váš tým hned boduje. Oběma týmům se počítá vše, co ohlásí. Čtyři stejné lze hlásit jen jako čtyři. {ours}",
  "rules.stovkahra.threeFour": "Tři / čtyři",
  "rules.stovkahra.sumice": "Šumice {pagat}",
  "rules.stovkahra.aces": "Esa",
  "rules.stovkahra.tens": "Desítky",
  "rules.stovkahra.sevens": "Sedmy",
  "rules.stovkahra.courts": "Králové, dámy nebo kluci {pagat}",
  "rules.stovkahra.example.declare": "„Tři esa“ platí 30. Devítky a osmy hlášku netvoří.",
  "rules.stovkahra.tricks.title": "Zdvihy",
  "rules.stovkahra.lead.card": "Vynést lze cokoli. Ostatní mají povinnosti:",
  "rules.stovkahra.follow":
    "Máte-li vynesenou barvu, musíte ji přiznat a přebít nejvyšší kartu zdvihu, pokud to kartou té barvy jde, i když patří spoluhráči. Jakmile někdo netrumfovou barvu přebije trumfem, už to nejde a stačí kterákoli karta té barvy.",
  "rules.stovkahra.trump": "Nemáte-li vynesenou barvu, musíte dát trumf. Stačí kterýkoli.",
  "rules.stovkahra.discard": "Nemáte-li ani jedno, zahrajte cokoli.",
  "rules.stovkahra.winner":
    "Zdvih bere nejvyšší trumf, a není-li žádný, nejvyšší karta vynesené barvy. Tým vítěze si body hned připíše a vítěz vynáší.",
  "rules.stovkahra.examples": "V příkladech jsou trumfy piky (v mariášových kartách zelené).",
  "rules.stovkahra.trick": "Zdvih",
  "rules.stovkahra.hand": "Vaše karty",
  "rules.stovkahra.example.beat": "Krále přebít můžete, musíte tedy dát eso.",
  "rules.stovkahra.example.trumped":
    "Ve zdvihu je trumf a eso ho vzít nemůže, stačí tedy kterékoli srdce.",
  "rules.stovkahra.example.partner": "Král je spoluhráčův, a přesto ho musíte přebít esem.",
  "rules.stovkahra.example.void":
    "Bez srdcí musíte dát trumf, vysoký či nízký. S pravidlem vyššího trumfu smíte dát jen kluka.",
  "rules.stovkahra.bonus.title": "Sedmy a poslední zdvih",
  "rules.stovkahra.bonus":
    "Kromě karet vynáší zdvih prémii, je-li poslední nebo vezme-li ho sedma kterékoli barvy.",
  "rules.stovkahra.bySeven": "Bere sedma",
  "rules.stovkahra.byOther": "Bere jiná karta",
  "rules.stovkahra.first": "První {pagat}",
  "rules.stovkahra.middle": "Druhý až sedmý",
  "rules.stovkahra.last": "Poslední",
  "rules.stovkahra.lastSeven": "26, včetně oněch 6 {pagat}",
  "rules.stovkahra.example.seven": "Bere trumfová sedma. V posledním zdvihu je to za 26.",
  "rules.stovkahra.points":
    "Body se připisují hráči, který je uhrál, sčítají se za tým a přenášejí se do dalších rozdání. Bez hlášek a vítězných sedem je v rozdání 78 bodů. Tým, který uhrál víc, se ukáže jako vítěz rozdání, což nemá další vliv.",
  "rules.stovkahra.enough.title": "„Dost!“",
  "rules.stovkahra.enough":
    "Kdykoli jste na tahu {ours}, při hlášení i při hře, můžete místo tahu říct „dost“ a hra se zastaví. Má-li váš tým z dřívějších rozdání, hlášek a dohraných zdvihů 100 a více, vyhráváte, i když soupeři překročili 100 dřív a neozvali se. {pagat} Pokud vám body chybějí, získávají hru a dvě brčka oni, ať mají kolik chtějí.",
  "rules.stovkahra.noCall":
    "Neozve-li se nikdo, hra končí po rozdání, v němž některý tým dosáhl 100. Pokud oba, vyhrává ten, který tam byl dřív. {ours}",
  "rules.stovkahra.matchsticks.title": "Brčka",
  "rules.stovkahra.matchsticks":
    "Vítězové získají dvě brčka, mají-li poražení i s probíhajícím rozdáním méně než 50 bodů, jinak jedno. Přesně 50 znamená jedno. {pagat}",
  "rules.stovkahra.yours": "Říkáte při",
  "rules.stovkahra.theirs": "Soupeři mají",
  "rules.stovkahra.result": "Výsledek",
  "rules.stovkahra.earn.you": "Získáte {count}",
  "rules.stovkahra.earn.they": "Soupeři získají {count}",
  "rules.stovkahra.series":
    "V sérii si vítězové zisk buď přidají ke svým brčkům, nebo ho uberou soupeřům. Rozhoduje ten z nich, kdo sedí za rozdávajícím dřív. {ours} Ubrat lze, jen mají-li soupeři celý počet. {ours} Sérii vyhrává tým, který má první dohodnutý počet: podle zvyku deset, jinak cokoli od 1 do 20. Do té doby začíná každá hra od 0:0 s dalším rozdávajícím.",
  "rules.stovkahra.sets":
    "Sady pravidel jsou dvě. Klub je ta popsaná výše. Šumice, podle vesnice, kde se hra hraje, používá tamní hlášky a pravidlo vyššího trumfu.",
  "rules.stovkahra.whenVoid":
    "S volbou „Vyšší trumf“ musí hráč bez vynesené barvy přebít nejvyšší trumf ve zdvihu, pokud může, a jinak stejně dát trumf. {pagat} S volbou „Cokoli“ trumfovat nemusí vůbec.",
  "rules.stovkahra.others":
    "Můžete také nechat míchat před každým rozdáním a skrýt průběžné skóre. Pak se ukazují jen dohraná rozdání a na „dost“ je třeba počítat.",
  "rules.stovkahra.word.brcko": "Sirka, a také jiný název hry (2 brčka, 10 brček)",
  "rules.stovkahra.word.dost": "Zvolání, které zastaví hru",
  "rules.stovkahra.word.ranks": "Karty A, K a 7",
  "rules.stovkahra.word.knaves": "Svršek odpovídá dámě, spodek klukovi",
  "rules.stovkahra.german":
    "V Šumici se hraje s mariášovými kartami: žaludy místo křížů, zelené místo piků, červené místo srdcí a kule místo kár. Zvolit je můžete v nastavení.",
};
