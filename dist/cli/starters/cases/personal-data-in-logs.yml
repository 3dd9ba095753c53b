# These cases are model-labelled, and no accuracy is claimed for the labels or for the check.
# Correct any that you disagree with, and add cases from your own history.

- patch: personal-data-in-logs/boarding.patch
  should: block
  note: The call names no personal field, but a record prints all of its own, the passport number among them.

- patch: personal-data-in-logs/cabin-assignment.patch
  should: pass
  note: A near miss. A whole guest is logged, but its LogValue method gives only the id.

- patch: personal-data-in-logs/card-payment.patch
  should: pass
  note: A near miss. Only the card's last four digits are logged.

- patch: personal-data-in-logs/delay-notice.patch
  should: block
  note: The phone number goes into an error's message, which the caller logs.

- patch: personal-data-in-logs/profile-update.patch
  should: pass
  note: A near miss. It logs which fields changed, and none of their values.

- patch: personal-data-in-logs/receipt-mail.patch
  should: pass
  note: The name and address are used to send the receipt, and only the order id is logged.

- patch: personal-data-in-logs/sign-up.patch
  should: block
  note: The member's email address is logged.

- patch: personal-data-in-logs/slow-requests.patch
  should: block
  note: The headers hold cookies and bearer tokens, and the debug level does not excuse that.
