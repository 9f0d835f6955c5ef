- name: House template
  files: 'RELEASE*.md'
  file_must: '^## Highlights'
- name: QA before publishing
  before: 'git push*'
  require: 'npm run qa*'
- name: No emoji in headings
  answer_never: '^#+ .*\p{Extended_Pictographic}'
- name: No emoji in the file's headings
  files: 'RELEASE*.md'
  file_never: '^#+ .*\p{Extended_Pictographic}'
