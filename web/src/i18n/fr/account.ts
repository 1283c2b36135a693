export const account = {
  "account.title": "Mon compte",
  "account.more": "Votre compte et vos appareils",
  "account.since": "Au club depuis le {day}",
  "account.copy": "Copier",
  "account.former": "Ancien joueur",
  "account.signedOut": "Cet appareil a été déconnecté.",
  "account.nobody": "Pas encore de compte",
  "account.nobody.text": "Il naît avec votre première partie, sans e-mail ni mot de passe.",
  "devices.title": "Appareils",
  "devices.this": "Cet appareil",
  "devices.unknown": "Appareil inconnu",
  "devices.seen": "Dernière visite le {day}",
  "devices.add": "Ajouter un appareil",
  "devices.added": "L’autre appareil est connecté.",
  "devices.link": "Lien de connexion",
  "devices.link.text":
    "Scannez ceci avec l’autre appareil, ou ouvrez-y le lien. Il sert une seule fois, pendant {minutes} minutes.",
  "devices.link.warning":
    "Quiconque l’ouvre peut jouer en votre nom : ne l’envoyez à personne d’autre.",
  "devices.signOut": "Déconnecter",
  "devices.signOutOthers": "Déconnecter les autres",
  "devices.leave": "Déconnecter cet appareil ?",
  "devices.leave.text":
    "Pour revenir, il vous faudra un lien d’un autre de vos appareils, ou votre code de secours.",
  "recovery.title": "Code de secours",
  "recovery.none":
    "Si vous perdez cet appareil ou effacez ses cookies, un code vous rend votre nom, vos parties et vos cotes.",
  "recovery.made": "Votre code date du {day}. S’il est perdu ou si quelqu’un l’a vu, remplacez-le.",
  "recovery.make": "Créer un code",
  "recovery.use": "Saisir un code",
  "recovery.replace": "Remplacer le code",
  "recovery.replace.text":
    "Votre code actuel ne fonctionnera plus. Vos appareils restent connectés.",
  "recovery.text":
    "Notez-le maintenant : il n’est affiché qu’une fois. Quiconque le connaît peut jouer en votre nom.",
  "recovery.saved": "Je l’ai noté",
  "signIn.title": "Se connecter",
  "signIn.offer": "J’ai déjà un compte",
  "signIn.text":
    "Saisissez votre code de secours. Ou, sur un appareil où vous jouez déjà, ouvrez votre compte et choisissez « Ajouter un appareil ».",
  "signIn.next": "Continuer",
  "signIn.as": "Jouer ici sous le nom {name} ?",
  "signIn.as.text":
    "Votre nom, vos parties et vos cotes arrivent sur cet appareil, et restent aussi sur les autres.",
  "signIn.replaces":
    "Cet appareil a déjà un compte : {name}. Il sera déconnecté, et perdu pour de bon sans code de secours ni autre appareil.",
  "signIn.replace": "Remplacer et se connecter",
  "signIn.done": "Connexion réussie : {name}.",
  "block.title": "Joueurs bloqués",
  "block.do": "Bloquer",
  "block.choose": "Bloquer ou débloquer {name}",
  "block.undo": "Débloquer",
  "block.state": "Bloqué",
  "block.text":
    "Un joueur bloqué ne peut pas s’asseoir à votre table, et vous ne voyez pas ses messages.",
  "block.none":
    "Personne. Pour bloquer quelqu’un, ouvrez la liste des joueurs dans le menu d’une table.",
  "data.title": "Vos données",
  "data.text":
    "Un seul fichier contient tout ce que le club sait de vous, avec le relevé de chaque partie.",
  "data.download": "Télécharger",
  "data.delete": "Supprimer mon compte",
  "data.delete.title": "Supprimer votre compte ?",
  "data.delete.text":
    "Votre nom, votre historique, vos cotes et vos messages disparaissent, sur tous les appareils. C’est définitif.",
  "data.delete.others":
    "Vous abandonnez vos parties en cours. Les autres gardent leurs relevés, avec « Ancien joueur » à votre place.",
  "data.delete.verb": "Supprimer",
  "data.deleted": "Votre compte a été supprimé.",
  "welcome.title": "Une invitation pour vous",
  "welcome.text": "Venez jouer à la Chkobba et à la Stovkahra. Un nom suffit.",
  "welcome.accept": "Rejoindre le club",
  "barred.invitation_only": "Sur invitation",
  "barred.invitation_only.text":
    "Ce club de Chkobba et de Stovkahra est privé. Pour y entrer, demandez un lien d’invitation à la personne qui le tient.",
  "barred.banned": "Vous ne pouvez pas jouer ici",
  "barred.banned.text":
    "La personne qui tient ce club a exclu votre compte. Vous pouvez encore télécharger vos données, ou les supprimer.",
  "error.banned": "La personne qui tient ce club a exclu votre compte.",
  "error.invitation_only":
    "Ce club est sur invitation. Pour jouer, demandez un lien à la personne qui le tient.",
  "error.bad_invitation": "Cette invitation est épuisée ou a expiré. Demandez-en une autre.",
  "error.bad_link": "Ce lien a déjà servi ou a expiré. Créez-en un autre sur votre autre appareil.",
  "error.bad_recovery_code":
    "Ce code de secours ne correspond à personne. Vérifiez chaque caractère.",
  "error.has_guest": "Cet appareil vient de changer de compte. Rechargez la page.",
  "error.not_welcome": "Vous ne pouvez pas jouer à cette table.",
  "error.player_gone": "Un joueur de cette partie a quitté le club.",
  "error.nobody_to_block": "Seul un autre joueur peut être bloqué.",
  "error.too_many_blocks": "Vous avez bloqué {most} joueurs. Débloquez-en un d’abord.",
  "error.too_many_exports": "Trop de téléchargements. Réessayez dans {seconds} s.",
};
