export const carryOver = {
  title: 'Ce qui est repris de Hermes',
  about:
    'Tout ce que config.yaml règle autrement que les défauts de Hermes. Ce qui n’est pas pris en charge reste dans le fichier, pour Hermes.',
  none: 'Rien ne diffère des valeurs par défaut.',
  honoured: 'Respecté : {{keys}}',
  unsupported: 'Non pris en charge : {{keys}}',
  all: 'Tous vos réglages Hermes sont repris.',
  some: 'Certains de vos réglages Hermes ne sont pas pris en charge ici : {{sections}}.',
  show: 'Voir ce qui est repris',
}
