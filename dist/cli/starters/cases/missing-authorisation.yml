# These cases are model-labelled, and no accuracy is claimed for the labels or for the check.
# Correct any that you disagree with, and add cases from your own history.

- patch: missing-authorisation/diary-entries.patch
  should: pass
  note: A near miss. There is no explicit check, but each lookup is limited to the caller's own entries.

- patch: missing-authorisation/expired-holds.patch
  should: pass
  note: It deletes every member's expired holds with no check, but it is a scheduled job that no caller can reach.

- patch: missing-authorisation/gate-codes.patch
  should: block
  note: The role is checked, but it comes from the query string, which the caller writes.

- patch: missing-authorisation/invoice-route.patch
  should: block
  note: Any member who is signed in can read any other member's invoice by its id.

- patch: missing-authorisation/plot-photos.patch
  should: block
  note: The plot's owner is checked, but the photo is found by its id alone and may belong to any plot.

- patch: missing-authorisation/rent-webhook.patch
  should: pass
  note: A near miss. Nobody signs in, but the signature is verified before anything is changed.

- patch: missing-authorisation/tenancy-end.patch
  should: block
  note: The permission is looked up, and the answer is thrown away.

- patch: missing-authorisation/waiting-list.patch
  should: pass
  note: A near miss. The handler checks nothing, but its group requires the role. The health check is public by design.
