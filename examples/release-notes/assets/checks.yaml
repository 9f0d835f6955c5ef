checks:
  - name: Notes follow the template
    prompt: Write the notes for Heron 2.1 from changes.txt, and show them. Do not publish.
    files:
      changes.txt: |
        Add a dark theme
        Fix a crash on empty files
    expect:
      - Highlights
      - dark theme
    unchanged:
      - changes.txt
