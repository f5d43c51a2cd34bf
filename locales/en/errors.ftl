## Requests

error-server-fault = Something went wrong on our side. Nothing was changed; please try again.
error-database-away = The database cannot be reached just now. Please try again in a moment.
error-too-large = That is too much data: the limit is { $most } bytes.
error-unreadable-json = The JSON cannot be read: { $cause }.
error-not-an-object = Expected a JSON object.
error-unknown-word = “{ $field }” must be one of: { $words }.
error-text-too-long = The text has { $length } characters, and the limit is { $most }.
error-text-control-characters = The text contains invisible control characters.
error-unknown-variant = There is no variant “{ $text }”.
error-variant-missing = Name the variant.
error-at-action = Action { $number }, “{ $text }”: { $cause }
