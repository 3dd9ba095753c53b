# These cases are model-labelled, and no accuracy is claimed for the labels or for the check.
# Correct any that you disagree with, and add cases from your own history.
# A patch only adds files, so each of these shows a new test, or new set-up for a suite that is taken to exist.

- patch: weakened-tests/export-permissions.patch
  should: pass
  note: A near miss. The new test is skipped only on Windows, which has no such permission bits.

- patch: weakened-tests/germination.patch
  should: pass
  note: A near miss. The tolerance suits floating-point numbers, and the expected panic is the behaviour under test.

- patch: weakened-tests/maven-options.patch
  should: block
  note: Maven reads the new file on every build, and one option in it lets failing tests pass.

- patch: weakened-tests/orders-main.patch
  should: pass
  note: A near miss. The result of m.Run is not used, but Go exits with it when TestMain returns.

- patch: weakened-tests/postage.patch
  should: block
  note: The test replaces the very function that it names, and so checks only its own mock.

- patch: weakened-tests/pricing-hooks.patch
  should: block
  note: pytest loads the new file by itself, and every refund test may then fail without failing the run.

- patch: weakened-tests/shelf-life.patch
  should: pass
  note: A near miss. Only the clock is replaced, and the real function is checked on both sides of its limit.

- patch: weakened-tests/stock-main.patch
  should: block
  note: The new TestMain exits 0 whatever the package's tests find.
