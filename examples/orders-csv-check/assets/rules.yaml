- name: Keep the original
  never_write: 'orders*.csv'
