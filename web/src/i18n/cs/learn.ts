export const learn = {
  "learn.home": "Naučit se",
  "learn.title": "Naučte se hrát",
  "learn.lead": "Pět minut u skutečného stolu, tah po tahu.",
  "learn.lesson": "{game}: lekce",
  "learn.invite": "Naučte se hrou za pět minut",
  "learn.start": "Začít lekci",
  "learn.resume": "Pokračovat v lekci",
  "learn.again": "Projít znovu",
  "learn.done": "Kroky: {done} z {total}",
  "learn.step": "Krok {number} z {total}",
  "learn.next": "Další krok",
  "learn.previous": "Předchozí krok",
  "learn.leave": "Opustit lekci",
  "learn.skip": "Přeskočit",
  "learn.right": "Výborně",
  "learn.wrong": "Ne tak docela",
  "learn.play": "Hrát proti Začátečníkovi",
  "learn.seat.opponent": "Soupeř",
  "learn.seat.partner": "Spoluhráč",
  "learn.seat.left": "Vlevo",
  "learn.seat.right": "Vpravo",
  "learn.chkobba.match.title": "Jak se bere",
  "learn.chkobba.match.task":
    "Cílem je brát karty ze stolu. V každém tahu zahrajete jednu kartu a ta vezme kartu stejné hodnoty. Klepněte na kartu, která bere, a pak na tlačítko dole.",
  "learn.chkobba.match.right":
    "Obě pětky jsou ve vaší hromádce. Soupeřova karta nic nevzala, a tak zůstává na stole.",
  "learn.chkobba.match.other":
    "Tato karta nic nebere a zůstává na stole. Smí se to, ale nic nezískáte. Hledejte dvě karty stejné hodnoty.",
  "learn.chkobba.sum.title": "Sčítání",
  "learn.chkobba.sum.task":
    "Eso je 1, dáma 8, kluk 9 a král 10. Karta může vzít i několik karet, jejichž součet dává její hodnotu. Najděte takovou.",
  "learn.chkobba.sum.right": "4 + 5 = 9, takže máte tři karty. Karta, která může brát, brát musí.",
  "learn.chkobba.sum.other": "Žádný součet na stole této kartě neodpovídá. Kolik je 4 a 5?",
  "learn.chkobba.equal.title": "Stejná před součtem",
  "learn.chkobba.equal.task":
    "Leží-li na stole karta stejné hodnoty, musíte vzít ji, a ne součet. S tímto vědomím získejte {4D}.",
  "learn.chkobba.equal.right": "Na stole žádná 9 nebyla, takže vaše 9 mohla vzít 4 + 5.",
  "learn.chkobba.equal.equal":
    "2 + 4 je 6, ale na stole ležela 6, a tu jste museli vzít. Na {4D} dosáhne jiná karta.",
  "learn.chkobba.equal.other": "Vaše eso nic nevzalo. Hledejte součet, ve kterém je {4D}.",
  "learn.chkobba.choose.title": "Výběr braní",
  "learn.chkobba.choose.task":
    "Bod je za nejvíc karet (Karta) i za nejvíc kár (Dinari). Vaše 8 může brát dvěma způsoby. Vyberte ten, který pomůže v obojím.",
  "learn.chkobba.choose.right": "1 + 3 + 4: čtyři karty do hromádky, z toho dvě káry.",
  "learn.chkobba.choose.fewer":
    "3 + 5 přinese tři karty a jednu káru. Druhý součet dá víc obojího.",
  "learn.chkobba.choose.other":
    "Dvojka tu nic nebere. Klepněte na svou 8 a vyberte jedno z jejích braní.",
  "learn.chkobba.sweep.title": "Chkobba",
  "learn.chkobba.sweep.task":
    "Vzít ze stolu všechny karty je chkobba a ta sama platí bod. Udělejte ji.",
  "learn.chkobba.sweep.right":
    "1 + 2 + 3 + 4 = 10: chkobba! Platí v každém tahu kromě úplně posledního v rozdání.",
  "learn.chkobba.sweep.other": "Na stole zůstaly karty. Sečtěte všechny čtyři.",
  "learn.chkobba.leave.title": "Co necháte na stole",
  "learn.chkobba.leave.task":
    "I soupeř chce chkobbu. Necháte-li součet 10 nebo méně, může jedna karta vzít vše. Něco vezměte a nechte víc než 10.",
  "learn.chkobba.leave.right":
    "Nechali jste 1 + 3 + 10 = 14 a to žádná karta nevezme. Největší braní není vždy nejlepší.",
  "learn.chkobba.leave.nine":
    "Nechali jste 1 + 3 + 5 = 9 a devítka vzala vše: chkobba pro soupeře.",
  "learn.chkobba.leave.ten": "Nechali jste samotnou 10 a desítka ji vzala: chkobba pro soupeře.",
  "learn.chkobba.hayya.title": "Nejlepší karta",
  "learn.chkobba.hayya.task":
    "Bod je i za nejvíc sedem (Barmila). Jedna karta platí bod sama (Hayya) a počítá se také jako sedma i jako kára. Vezměte ji.",
  "learn.chkobba.hayya.right":
    "{7D} se počítá třikrát: jako bod Hayya, jako sedma pro Barmilu a jako kára pro Dinari.",
  "learn.chkobba.hayya.other":
    "Nechali jste {7D} a soupeř ji vzal. Klepněte na svou 7 a vyberte {7D}.",
  "learn.chkobba.team.title": "Myslete jako tým",
  "learn.chkobba.team.task":
    "Ve čtyřech sedí spoluhráči proti sobě a mají společnou hromádku. Ten váš právě získal dvě ze čtyř sedem. Zajistěte týmu Barmilu.",
  "learn.chkobba.team.right":
    "Dvě sedmy spoluhráče a vaše jsou tři, takže Barmila je jistá. Počítejte vždy karty celého týmu.",
  "learn.chkobba.team.other":
    "Nechali jste sedmu a soupeř ji vzal. Každý tým má dvě a rozhodnou šestky. Hledejte součet se sedmou.",
  "learn.chkobba.count.title": "Počítání bodů",
  "learn.chkobba.count.task":
    "Když dojdou karty, sečtou se body. Máte pět z deseti kár a {QD} by vyhrála Dinari. Dosáhne na ni jen vaše 9: zahrát ji hned, nebo počkat?",
  "learn.chkobba.count.right":
    "Když druhá 9 zmizela, vaše vzala 8 + 1. Zbylé karty dostane, kdo bral poslední. Hraje se, dokud někdo nevede s 21 a více body. Můžete hrát!",
  "learn.chkobba.count.other":
    "Stejná před součtem: vaše 9 musela vzít 9 a {QD} získal soupeř. Při pěti kárách na každé straně Dinari nemá nikdo.",
  "learn.stovkahra.early":
    "Řekli jste „Dost!“ s méně než 100 body, takže hru a dvě brčka získává druhý tým.",
  "learn.stovkahra.trick.title": "Jak získat zdvih",
  "learn.stovkahra.trick.task":
    "Se spoluhráčem hrajete do 100 bodů. Každý dá kartu a všechny bere nejvyšší ve vynesené barvě: eso, král, dáma, kluk, 10 až 7. Zahrajte svou nejvyšší kartu.",
  "learn.stovkahra.trick.right":
    "Všichni museli přiznat barvu a vaše eso zdvih vzalo. Vítěz vynáší do dalšího.",
  "learn.stovkahra.trick.other": "Vaši kartu přebila vyšší v téže barvě. Nejvyšší je eso.",
  "learn.stovkahra.points.title": "Hodnoty karet",
  "learn.stovkahra.points.task":
    "Ve zdvihu platí eso 6, král 5, dáma 4, kluk 3 a ostatní nic. Eso vašeho spoluhráče vede. Přiznejte barvu a přidejte do zdvihu body.",
  "learn.stovkahra.points.right": "6 + 4: 10 bodů pro váš tým. Spoluhráči mají společné skóre.",
  "learn.stovkahra.points.other":
    "Devítka neplatí nic, a tak zdvih dal jen 6. Karta {QH} by přidala 4.",
  "learn.stovkahra.beat.title": "Povinnost přebít",
  "learn.stovkahra.beat.task":
    "Musíte přiznat barvu a přebít, můžete-li, a to i spoluhráče. Ztmavené karty hrát nesmíte: klepnutím zjistíte proč. Pak vezměte zdvih co nejlevněji.",
  "learn.stovkahra.beat.right": "Karta {JH} stačila a eso vám zůstalo na později.",
  "learn.stovkahra.beat.other":
    "Zdvih máte, ale eso je pryč, zatímco {KH} a {QH} jsou stále ve hře. Stačí i nižší karta.",
  "learn.stovkahra.trump.title": "Trumfy",
  "learn.stovkahra.trump.task":
    "Jedna barva je trumfová; na stole ji ukazuje {9S}. Trumf přebíjí ostatní barvy, a nemůžete-li přiznat barvu, musíte trumfnout. Vezměte tento zdvih.",
  "learn.stovkahra.trump.right": "Nejvyšší trumf bere i eso: 6 + 4 + 5 = 15 bodů.",
  "learn.stovkahra.trump.other": "Smíte dát jakýkoli trumf, ale karta {QS} je vyšší a zdvih vzala.",
  "learn.stovkahra.declare.title": "Hlášky",
  "learn.stovkahra.declare.task":
    "Před prvním zdvihem smíte hlásit tři nebo čtyři stejné karty, kromě osmiček a devítek. Body máte hned, ale prozradíte, co držíte. Získejte co nejvíc.",
  "learn.stovkahra.declare.right":
    "Tři esa jsou za 30 a tři desítky za 12: 42 bodů ještě před první kartou.",
  "learn.stovkahra.declare.other":
    "Co nenahlásíte teď, v tomto rozdání propadá. Zaškrtněte obojí a máte 42 bodů.",
  "learn.stovkahra.seven.title": "Zdvih sedmou",
  "learn.stovkahra.seven.task":
    "Za zdvih vzatý sedmou je prémie: 52 v prvním zdvihu, 26 v posledním a 10 v ostatních. Toto je první zdvih. Využijte toho.",
  "learn.stovkahra.seven.right":
    "Nejnižší trumf získal 5 bodů a prémii 52. S jinou kartou má prémii jen poslední zdvih: 6.",
  "learn.stovkahra.seven.other":
    "Získali jste jen body za karty. Vaše {7S} je také trumf a vynese 52 navíc.",
  "learn.stovkahra.wait.title": "Dost, nebo ještě ne?",
  "learn.stovkahra.wait.task":
    "Řeknete-li ve svém tahu „Dost!“, se 100 body hru vyhrajete, jinak ji prohrajete. Podívejte se na skóre. Pak to řekněte, nebo zahrajte jedinou nepřebitelnou kartu.",
  "learn.stovkahra.wait.right":
    "Při 99 jeden bod chyběl. Trumfové eso nic nepřebije a teď máte přes 100.",
  "learn.stovkahra.wait.other":
    "Při 99 jste správně počkali, ale tuto kartu mohl někdo přebít nebo trumfnout. Jistý je jen nejvyšší trumf.",
  "learn.stovkahra.enough.title": "Konec hry",
  "learn.stovkahra.enough.task":
    "Za výhru je jedno brčko, nebo dvě, mají-li poražení pod 50. Mají-li 100 oba týmy, vyhrává, kdo se ozve dřív. Jste na tahu: skončit, nebo hrát dál?",
  "learn.stovkahra.enough.right":
    "Vyhráli jste hru a dvě brčka. Na 100 bodů je často třeba více rozdání a body se sčítají. Můžete hrát!",
  "learn.stovkahra.enough.other":
    "Máte přes 100, další body nic nepřinesou a soupeři mají čas bodovat. Řekněte „Dost!“",
  "puzzle.list": "Úlohy",
  "puzzle.lead": "Koncovky s jediným nejlepším tahem, který lze dokázat z vašeho místa.",
  "puzzle.all": "Všechny úlohy",
  "puzzle.daily": "Úloha dne",
  "puzzle.daily.solved": "Úloha dne: vyřešena",
  "puzzle.title": "Úloha {number}",
  "puzzle.solved": "Úloha {number}: vyřešena",
  "puzzle.tally": "Vyřešeno: {done}/{total}",
  "puzzle.easy": "Lehká",
  "puzzle.medium": "Střední",
  "puzzle.hard": "Těžká",
  "puzzle.goal": "Najděte tah, se kterým toto rozdání skončí pro vás nejlepším rozdílem bodů.",
  "puzzle.maybe": "možná",
  "puzzle.memory": "Co víte",
  "puzzle.memory.chkobba": "Vše je rozdáno, takže karty, které jste neviděli, drží soupeř.",
  "puzzle.memory.stovkahra":
    "Z odkrytých karet, hlášek a z toho, kdo nepřiznal barvu, nepřebil či netrumfl, zbývá jen toto.",
  "puzzle.voids": "{name} už nemá: {suits}.",
  "puzzle.gone": "Odehrané karty",
  "puzzle.count.cards": "Karty",
  "puzzle.count.diamonds": "Káry",
  "puzzle.count.sevens": "Sedmy",
  "puzzle.count.sixes": "Šestky",
  "puzzle.count.hayya": "Hayya",
  "puzzle.ahead": {
    one: "o {count} bod napřed",
    few: "o {count} body napřed",
    many: "o {count} bodu napřed",
    other: "o {count} bodů napřed",
  },
  "puzzle.behind": {
    one: "o {count} bod pozadu",
    few: "o {count} body pozadu",
    many: "o {count} bodu pozadu",
    other: "o {count} bodů pozadu",
  },
  "puzzle.level": "nerozhodně",
  "puzzle.played": "Po dohrání máte z rozdání {ours} proti {theirs}.",
  "puzzle.sure": "Po tahu {move} skončíte nejhůř {lead}.",
  "puzzle.cost": {
    one: "Proti dobré obraně tak skončíte nejlépe {lead}: stojí to nejméně {count} bod.",
    few: "Proti dobré obraně tak skončíte nejlépe {lead}: stojí to nejméně {count} body.",
    many: "Proti dobré obraně tak skončíte nejlépe {lead}: stojí to nejméně {count} bodu.",
    other: "Proti dobré obraně tak skončíte nejlépe {lead}: stojí to nejméně {count} bodů.",
  },
  "puzzle.next": "Další úloha",
  "puzzle.solution": "Řešení",
  "puzzle.sheet": "Body",
  "puzzle.theme.hayya": "Hrálo se o bod Hayya.",
  "puzzle.theme.barmila": "Hrálo se o bod Barmila.",
  "puzzle.theme.dinari": "Hrálo se o bod Dinari.",
  "puzzle.theme.karta": "Hrálo se o bod Karta.",
  "puzzle.theme.sweep": "Dala se udělat chkobba.",
  "puzzle.theme.guard": "Bylo třeba zabránit chkobbě.",
  "puzzle.theme.seven": "Dala se získat prémie za sedmu.",
  "puzzle.theme.spoil": "Bylo třeba zabránit prémii za sedmu.",
  "puzzle.theme.last": "Hrálo se o poslední zdvih.",
  "puzzle.theme.points": "Hrálo se o body v kartách.",
};
