checks:
  - name: A blank amount is excluded
    prompt: Check orders-test.csv.
    files:
      orders-test.csv: { from: assets/orders-test.csv }
    expect:
      - '3,000'
      - ['Rows excluded: 1', '1 row excluded', 'one row excluded', '1 row was excluded']
    forbid:
      # Counting the blank as 0 gives the same total.
      - 'Rows counted: 3'
    unchanged:
      - orders-test.csv
