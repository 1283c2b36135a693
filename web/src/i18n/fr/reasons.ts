export const reasons = {
  "reason.only_move": "C’est votre seul coup.",
  "reason.more_points":
    "En moyenne sur les répartitions possibles des cartes cachées, ce coup est meilleur (écart en points : environ {points}).",
  "reason.likelier_win":
    "Ce coup donne plus de chances de gagner, ce qui compte ici plus que les points.",
  "reason.close_call": "C’est serré : un autre coup vaut à peu près autant.",
  "reason.keep_cut":
    "Dans votre main, cette carte ({card}) reste cachée, et vous choisissez quand la jouer.",
  "reason.table_cut":
    "Vous jouez en premier : à vous la première occasion de prendre cette carte ({card}), et vous en recevez une autre.",
  "reason.chkobba": "Ce coup vide la table : une chkobba, qui vaut un point.",
  "reason.wins_hayya": "Ce coup gagne la Hayya, un point à elle seule.",
  "reason.wins_karta": "Vos cartes passent à {ours} sur 40, ce qui gagne la Karta.",
  "reason.wins_dinari": "Vos carreaux passent à {ours} sur 10, ce qui gagne le Dinari.",
  "reason.wins_barmila": "Ce coup gagne la Barmila : les autres ne peuvent plus vous rattraper.",
  "reason.gains_sevens": "Cela compte pour la Barmila : les sept seront à {ours} contre {theirs}.",
  "reason.gains_sixes":
    "À égalité de sept, les six décident de la Barmila, et ils seront à {ours} contre {theirs}.",
  "reason.gains_diamonds":
    "Cela compte pour le Dinari : les carreaux seront à {ours} contre {theirs}.",
  "reason.gains_cards": "Cela compte pour la Karta : les cartes seront à {ours} contre {theirs}.",
  "reason.last_capture":
    "Si personne ne prend ensuite, ce qui reste sur la table vous revient aussi.",
  "reason.captures_later":
    "Vous gardez pour plus tard une carte qui peut prendre ({card}) : la dernière prise emporte ce qui reste sur la table.",
  "reason.sweep_risk": {
    one: "Il reste un total de {total}, et une carte de cette valeur n’a pas été vue : {percent} % de risque de chkobba.",
    other:
      "Il reste un total de {total}, et {count} cartes de cette valeur n’ont pas été vues : {percent} % de risque de chkobba.",
  },
  "reason.too_much_to_sweep":
    "Il reste un total de {total} : trop pour qu’une carte vide la table.",
  "reason.no_sweeper":
    "Il reste un total de {total}, et vous avez vu toutes les cartes de cette valeur : le joueur suivant ne peut pas faire chkobba.",
  "reason.nothing_to_take":
    "Aucune carte cachée ne peut rien prendre sur la table que vous laissez.",
  "reason.less_sweep_risk":
    "Avec l’autre coup (reste : {cards}), le risque de chkobba passerait de {percent} % à {other} %.",
  "reason.less_hayya_risk":
    "Avec l’autre coup (reste : {cards}), le risque que le joueur suivant puisse gagner la Hayya passerait de {percent} % à {other} %.",
  "reason.less_seven_risk":
    "Avec l’autre coup (reste : {cards}), le risque que le joueur suivant puisse gagner un sept passerait de {percent} % à {other} %.",
  "reason.less_capture_risk":
    "Avec l’autre coup (reste : {cards}), le risque que le joueur suivant puisse prendre passerait de {percent} % à {other} %.",
  "reason.sets_up":
    "Si la table ne change pas, votre carte ({card}) pourra prendre ensuite : {cards}.",
  "reason.spares_card":
    "Vous évitez de poser une carte ({card}) que les autres pourraient prendre.",
  "reason.declare": "L’annonce ajoute aussitôt {points} à votre score.",
  "reason.declare_hundred": "Votre équipe passe à {points} : vous pourrez dire « Assez ! ».",
  "reason.nothing_to_declare": "Vous n’avez plus rien à annoncer.",
  "reason.enough_wins": "Votre équipe a {points} : « Assez ! » gagne la manche tout de suite.",
  "reason.enough_double":
    "Les autres ont {points}, moins de 50 : la victoire rapporte deux allumettes.",
  "reason.not_enough":
    "Votre équipe n’a que {points} : dire « Assez ! » ferait perdre la manche et deux allumettes.",
  "reason.add_wins": "Ajouter gagne la série.",
  "reason.add_better":
    "Ajouter donne {percent} % de chances de gagner la série, et retirer {other} %.",
  "reason.subtract_better":
    "Retirer donne {percent} % de chances de gagner la série, et ajouter {other} %.",
  "reason.only_card": "C’est la seule carte que vous pouvez jouer.",
  "reason.reaches_hundred": "Ce pli mène à coup sûr votre équipe à 100.",
  "reason.reaches_fifty":
    "Ce pli mène à coup sûr votre équipe à 50 : une défaite aux points coûterait une allumette et non deux.",
  "reason.keeps_under_fifty": "Vous privez les autres d’un pli qui les mènerait à 50.",
  "reason.seven_wins": "Ce sept est sûr de remporter le pli, avec une prime de {points}.",
  "reason.seven_may_win": "Si personne ne bat ce sept, il rapporte une prime de {points}.",
  "reason.stops_seven": "Vous battez leur sept ({card}), qui rapporterait une prime de {points}.",
  "reason.sure_trick": "Ce coup assure le pli à votre équipe.",
  "reason.takes_trick": "Ce coup remporte le pli et ajoute {points} à votre score.",
  "reason.feeds_partner": "Le pli de votre partenaire est assuré, et vous y ajoutez {points}.",
  "reason.backs_partner":
    "Votre partenaire tient le pli pour l’instant, et vous y ajoutez {points}.",
  "reason.gives_less":
    "Les autres tiennent le pli, et l’autre carte ({card}) y ajouterait plus de points.",
  "reason.draws_trumps": {
    one: "Vous tirez les atouts : qui en a doit fournir, et il en reste un dehors.",
    other: "Vous tirez les atouts : qui en a doit fournir, et il en reste {count} dehors.",
  },
  "reason.top_of_suit":
    "Personne d’autre n’a plus haut dans cette couleur : seul un atout peut la battre.",
  "reason.partner_may_trump":
    "Votre partenaire n’a plus de cette couleur ({suit}) et pourra peut-être couper.",
  "reason.forces_trump":
    "Un adversaire n’a plus de cette couleur ({suit}) et devra couper s’il a de l’atout.",
  "reason.forces_higher":
    "Vous faites tomber le seul atout plus fort ({card}) : qui le détient doit monter.",
  "reason.makes_void":
    "C’est votre dernière carte de cette couleur ({suit}) : vous pourrez désormais la couper.",
  "reason.saves_seven":
    "Vous gardez votre sept ({card}) : un pli suivant gagné par un sept rapporte 10, et le dernier 26.",
  "reason.keeps_top": "Vous gardez une carte maîtresse dans sa couleur ({card}).",
  "reason.keeps_trump": "Vous gardez votre atout ({card}) pour plus tard.",
};
