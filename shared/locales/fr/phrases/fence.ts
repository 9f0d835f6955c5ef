export const fencePhrases = {
  commandChangeSaved:
    'La commande a modifié {{target}}. C’est enregistré comme une modification de l’agent, qui peut être annulée.',
  commandChangeWaits:
    'La commande a modifié {{target}}. L’état antérieur est rétabli, et la modification attend votre approbation.',
  commandChangeRefused:
    'La commande a modifié {{target}}. C’est refusé, et l’état antérieur est rétabli. {{cause}}',
  commandChangeStays:
    'La commande a modifié {{target}}, et l’état antérieur n’a pas pu être rétabli. {{cause}}',
  commandChangeUncovered:
    'Talaria ne garde aucune copie du dossier .git, des paquets, des caches et des journaux d’une compétence. Ceux de {{target}} restent comme la commande les a laissés.',
  changeMoveSkill: 'Déplacer la compétence {{name}} vers {{folder}}',
  contextFileChanged: 'Modifier {{file}}, que suivent les nouvelles sessions de ce dossier',

  fenceStopped:
    'La clôture a peut-être arrêté cette commande : la mémoire, les compétences et les réglages lui sont en lecture seule, les clés lui sont cachées, et elle ne peut pas élever ses privilèges.',
  fenceStoppedFree:
    'La clôture a peut-être arrêté cette commande : elle ne peut écrire que dans {{folder}}, le dossier temporaire et les caches de paquets, et les identifiants lui sont cachés.',

  protectionFence:
    'Les commandes s’exécutent dans une clôture ({{kind}}) : elles ne peuvent ni modifier la mémoire, les compétences ou les réglages, ni ouvrir vos fichiers de clés.',
  protectionNone:
    'Il n’y a pas de clôture ici : les commandes s’exécutent avec vos droits. Ce qu’elles modifient dans la mémoire, les compétences ou les réglages est repéré ensuite, puis rétabli ou enregistré.',
  protectionGetBubblewrap:
    'Installez bubblewrap et redémarrez Talaria. S’il est installé, le système lui interdit les espaces de noms utilisateur.',
  protectionQuicker: 'Avec bubblewrap, les commandes démarrent plus vite.',
  protectionTurnOn: 'Réglez talaria.fence sur on.',
  protectionNoneOffered:
    'Ce système n’offre aucune clôture utilisable par Talaria. Pour confiner les commandes, lancez Talaria dans WSL, un conteneur ou un autre compte.',

  askManual: 'Vos réglages demandent une confirmation avant chaque commande.',
  askNotAllowed: '« {{part}} » n’est ni en lecture seule ni dans vos commandes autorisées.',
  askNotUnderstood: 'Le texte ne permet pas à Talaria de savoir ce qui sera exécuté.',
  askDangerous: 'Dangereux : {{danger}}, dans « {{part}} ».',
  askSends: '« {{part}} » envoie du travail à un autre ordinateur et s’exécutera avec vos identifiants.',
  askOutside:
    'L’agent demande à l’exécuter hors de la clôture, où elle peut lire vos clés et écrire partout où vous le pouvez.',
  askHook:
    'config.yaml désigne ce programme comme garde, à exécuter avant les outils de l’agent. Vous ne l’avez pas encore accepté.',
  askOutsideFolder: 'Il est hors du dossier de travail.',
  askInGit:
    'Il fait partie du .git d’un dépôt, dont les réglages et les hooks peuvent lancer des programmes.',
  askSensitive: 'C’est un fichier du système, ou un fichier exécuté à votre connexion.',
  askContextFile:
    'Les nouvelles sessions de ce dossier suivent ce fichier, et vous approuvez ce que l’agent apprend.',

  dangerDelete: 'Suppression récursive',
  dangerDisk: 'Écrasement d’un disque',
  dangerPrivileges: 'Élévation de privilèges',
  dangerPermissions: 'Droits trop larges',
  dangerSystemFiles: 'Fichiers système ou de connexion',
  dangerShutdown: 'Arrêt de la machine ou de ses services',
  dangerKill: 'Arrêt de processus par leur nom',
  dangerDownloadedCode: 'Exécution de code téléchargé ou décodé',
  dangerGit: 'Perte de travail dans Git',
  dangerData: 'Suppression de données',
  dangerOwnFiles: 'Clés et connaissances de l’agent',
}
