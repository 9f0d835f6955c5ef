export const notePhrases = {
  noteIsLike: 'It repeats, or may supersede, this note:',
  noteIsLikeThese: 'It repeats or may supersede {{texts}}.',
  changeImport: 'Import into {{file}} ({{entries, number}})',
  importKnown: 'Already known.',
  doctorInNotes: 'It is a note, which comes with the messages that share its words: “{{text}}”',
  doctorNoteElsewhere: 'It is a note for {{folder}}, and that session works elsewhere: “{{text}}”',
  doctorRecallOff: 'It is a note, and talaria.auto_recall is off.',
}
