# These cases are model-labelled, and no accuracy is claimed for the labels or for the check.
# Correct any that you disagree with, and add cases from your own history.
# A patch only adds files, so each of these shows new files that act on an API which is taken to exist.

- patch: breaking-api-change/client-header.patch
  should: block
  note: Next.js runs the new file on every version 1 request, and callers that send no new header now get 400.

- patch: breaking-api-change/forecast-service.patch
  should: pass
  note: A near miss. It is a new version in a package of its own, and takes nothing from the first.

- patch: breaking-api-change/harbour-routes.patch
  should: pass
  note: A near miss. The old path is marked as deprecated, and is still served as before.

- patch: breaking-api-change/json-settings.patch
  should: block
  note: Spring picks the new class up by itself, and it renames the camel-case fields of every response.

- patch: breaking-api-change/request-ids.patch
  should: pass
  note: A near miss. It runs on every request, but the header that it reads is optional.

- patch: breaking-api-change/station-depth.patch
  should: pass
  note: It extends an existing GraphQL type with a field whose argument is optional.

- patch: breaking-api-change/tide-routes.patch
  should: block
  note: A new gateway rule answers 410 for a public version 1 endpoint.

- patch: breaking-api-change/water-levels.patch
  should: block
  note: The view that partners query keeps its column, but a migration changes the unit to centimetres.
