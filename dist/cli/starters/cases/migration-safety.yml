# These cases are model-labelled, and no accuracy is claimed for the labels or for the check.
# Correct any that you disagree with, and add cases from your own history.

- patch: migration-safety/booking-reminders.patch
  should: pass
  note: A near miss. The column is required, but a constant default fills it without a rewrite, and stays.

- patch: migration-safety/bookings-by-studio.patch
  should: block
  note: PostgreSQL blocks writes to an existing table while it builds an index without CONCURRENTLY.

- patch: migration-safety/firings-by-kiln.patch
  should: pass
  note: A near miss. The index is built concurrently, outside a transaction.

- patch: migration-safety/glaze-recipes.patch
  should: pass
  note: A near miss. The required columns, the plain index and the drop all concern a table that it creates.

- patch: migration-safety/invoice-currency.patch
  should: block
  note: Existing rows get a value, but the default is then dropped, so the previous release's inserts fail.

- patch: migration-safety/member-phone.patch
  should: block
  note: The previous release still reads and writes the column under its old name.

- patch: migration-safety/order-coupons.patch
  should: pass
  note: A near miss. The new column is nullable, and its foreign key is not validated against existing rows.

- patch: migration-safety/reading-ids.patch
  should: block
  note: A wider type sounds harmless, but PostgreSQL rewrites the table under an exclusive lock.
