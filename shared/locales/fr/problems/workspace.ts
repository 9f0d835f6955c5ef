export const workspaceProblems = {
  folderMissing: {
    message: 'Le dossier {{path}} n’existe pas.',
    fix: 'Restaurez-le ou travaillez dans un autre dossier.',
  },
  pathMissing: { message: '{{path}} n’existe pas.', fix: 'Vérifiez le nom ou recherchez le fichier.' },
  fileNotText: {
    message: '{{path}} n’est pas un fichier texte.',
    fix: 'Pour lister un dossier, utilisez search_files. Pour les autres fichiers, utilisez un programme qui connaît leur format.',
  },
  fileTooLargeForTool: {
    message: '{{path}} dépasse la limite de cet outil, qui est de {{mebibytes}} Mio.',
    fix: 'Passez par le terminal.',
  },
  textOutsideEncoding: {
    message:
      '{{path}} est enregistré en {{encoding}}, où certains des nouveaux caractères n’existent pas. Rien n’a été écrit.',
    fix: 'Omettez ces caractères ou convertissez d’abord le fichier en UTF-8.',
  },
  fileHoldsKeys: {
    message: '{{path}} contient des clés : l’agent n’a pas le droit de l’ouvrir.',
    fix: 'L’utilisateur peut modifier les clés dans les Réglages.',
  },
  fileGuarded: {
    message:
      '{{path}} fait partie de la mémoire, des compétences ou des réglages d’un profil, où les outils de fichiers n’ont pas le droit d’écrire.',
    fix: 'Utilisez l’outil memory ou skill_manage, ou laissez l’utilisateur faire la modification.',
  },
  patternInvalid: {
    message: 'Le motif est inutilisable ({{cause}}).',
    fix: 'Échappez ses caractères spéciaux, ou réglez target sur files pour chercher par nom.',
  },
  shellFailed: {
    message: 'Impossible de lancer {{shell}} ({{cause}}).',
    fix: 'Vérifiez qu’il est installé et que le dossier est accessible.',
  },
  commandForbidden: {
    message: 'Commande non exécutée : la règle « {{rule}} » dans approvals.deny l’interdit.',
    fix: 'N’essayez pas par un autre moyen. Seul l’utilisateur peut modifier la règle.',
  },
  commandDangerous: {
    message:
      'Action non effectuée : elle est jugée dangereuse ({{pattern}}) et personne n’est là pour l’approuver.',
    fix: 'N’essayez pas par un autre moyen. L’utilisateur peut l’autoriser avec --yolo ou approvals.single_query_mode.',
  },
  permissionDenied: {
    message: 'Action non effectuée : l’utilisateur a refusé.',
    fix: 'N’essayez pas par un autre moyen. Demandez-lui ce qu’il souhaite à la place.',
  },
  permissionExpired: {
    message: 'Action non effectuée : l’utilisateur n’a pas répondu dans les {{seconds, number}} secondes.',
    fix: 'N’essayez pas par un autre moyen. Indiquez ce qui requiert encore son autorisation.',
  },
  toolStopped: {
    message: 'Action non effectuée : l’utilisateur a arrêté le tour.',
    fix: 'Attendez son prochain message.',
  },
  questionGone: {
    message: 'Cette demande n’attend plus de réponse.',
    fix: 'Si elle a expiré, demandez à l’agent de réessayer.',
  },
  editGone: {
    message: 'Cette modification ne fait plus partie de la session.',
    fix: 'Modifiez le fichier dans votre éditeur.',
  },
  editOvertaken: {
    message:
      '{{path}} a changé depuis, et cette action écraserait ces changements. Il a été laissé tel quel.',
    fix: 'Annulez d’abord les modifications ultérieures, ou modifiez le fichier à la main.',
  },
  contextBlocked: {
    message: 'L’analyse de sécurité a empêché l’agent de recevoir {{path}}. {{reason}}.',
    fix: 'Reformulez ce passage, ou lisez-le et passez outre (talaria overrule). Ouvrez ensuite une nouvelle session.',
  },
  soulFlagged: {
    message: 'L’analyse de sécurité a signalé {{path}}, qui est tout de même utilisé. {{reason}}.',
    fix: 'Si ce passage n’est pas de vous, retirez-le et commencez une nouvelle session.',
  },
  contextCut: {
    message:
      '{{path}} compte {{chars, number}} caractères, pour une limite de {{limit, number}} : le milieu en est omis.',
    fix: 'Raccourcissez-le ou augmentez context_file_max_chars.',
  },
  toolDisabled: {
    message: 'L’outil {{name}} est désactivé par agent.disabled_toolsets dans config.yaml.',
    fix: 'N’essayez pas autrement. Seul l’utilisateur peut modifier cette liste.',
  },
  toolOtherBackend: {
    message:
      'Non effectué : {{key}} vaut « {{backend}} », et Talaria ne peut utiliser {{name}} que sur cet ordinateur.',
    fix: 'L’utilisateur peut le faire dans Hermes, ou utiliser un profil où {{key}} vaut local.',
  },
  commandDangerousHere: {
    message:
      'Non effectué : cette action est jugée dangereuse ({{pattern}}), et personne n’est là pour l’approuver.',
    fix: 'N’essayez pas autrement. L’utilisateur peut l’autoriser en réglant approvals.{{key}} sur approve.',
  },
  settingsPutBack: {
    message:
      'La commande a modifié {{file}}, que seul l’utilisateur peut modifier. L’état antérieur est rétabli. La version modifiée est conservée sous {{copy}}.',
    fix: 'Laissez ce fichier à l’utilisateur.',
  },
  settingsRestored: {
    message:
      'La commande a modifié ou supprimé {{file}}, que seul l’utilisateur peut modifier. L’état antérieur est rétabli.',
    fix: 'Laissez ce fichier à l’utilisateur.',
  },
  recordPlanted: {
    message: '{{file}} est apparu pendant la commande et a été rejeté.',
    fix: 'S’il venait de Hermes, annulez ce rejet dans Approbations.',
  },
  inOtherProfile: {
    message: 'Dans le profil {{profile}} : {{what}}',
    fix: 'Seul l’utilisateur modifie un autre profil.',
  },
  watchBroke: {
    message: 'Ce que la commande a modifié dans le dossier Hermes n’a pas pu être vérifié. {{cause}}',
    fix: 'Consultez l’historique de la mémoire et des compétences, ainsi que les réglages.',
  },
  commandChangeUnusable: {
    message: 'Cette modification de {{file}} ne porte pas sur ses entrées.',
    fix: 'Utilisez l’outil memory.',
  },
  permissionDeniedWith: {
    message: 'Non exécuté : l’utilisateur a refusé, pour cette raison : {{reason}}',
    fix: 'Tenez-en compte.',
  },
  outsideNeedsUser: {
    message:
      'Non exécuté : seul l’utilisateur peut laisser une commande sortir de la clôture, et personne n’est là pour répondre.',
    fix: 'N’essayez pas autrement. Dites ce dont la commande a besoin.',
  },
  contextFileNeedsUser: {
    message:
      'Non écrit : les nouvelles sessions suivent {{path}}, l’approbation de la mémoire est activée, et personne n’est là pour approuver.',
    fix: 'N’essayez pas autrement. Donnez à l’utilisateur le texte à ajouter.',
  },
  maskWritten: {
    message: 'Non exécuté : le texte contient le masque d’une clé que l’agent ne doit pas voir.',
    fix: 'Retirez le masque. L’utilisateur peut saisir la clé.',
  },
  hookBlocked: {
    message: 'Non exécuté : la garde de l’utilisateur a bloqué cet appel. {{reason}}',
    fix: 'N’essayez pas autrement.',
  },
  hookFailed: {
    message: 'Non exécuté : la garde « {{command}} » de hooks.pre_tool_call n’a pas répondu ({{cause}}).',
    fix: 'L’utilisateur peut la corriger ou la retirer de config.yaml.',
  },
  hookMisformed: {
    message:
      'Non exécuté : hooks.pre_tool_call, dans config.yaml, n’est pas une liste d’entrées avec une commande.',
    fix: 'L’utilisateur peut l’écrire ainsi : pre_tool_call: [{command: ~/guard.sh}]',
  },
  hookNeedsConsent: {
    message:
      'Non exécuté : la garde « {{command}} » doit s’exécuter d’abord, et l’utilisateur ne l’a pas acceptée.',
    fix: 'Il peut l’accepter quand la fenêtre ou le TUI le demande, ou régler hooks_auto_accept.',
  },
  hooksNotRun: {
    message:
      'Talaria n’exécute que les hooks pre_tool_call ; ceux-ci, dans {{path}}, ne s’exécutent pas ici : {{events}}.',
    fix: 'Ils s’exécutent toujours dans Hermes.',
  },
  relayGone: {
    message: 'La commande qui a lancé ceci est terminée : l’écriture ne peut plus être transmise.',
    fix: 'Utilisez l’outil memory, ou exécutez ceci au premier plan.',
  },
  fileIsCredential: {
    message: '{{path}} contient des identifiants, cachés pendant le travail libre.',
    fix: 'Demandez à l’utilisateur ce qu’il vous en faut.',
  },
  keysCannotWait: {
    message: '{{file}} contient des clés : sa modification ne peut pas attendre une approbation.',
    fix: 'Laissez ce fichier à l’utilisateur.',
  },
}
