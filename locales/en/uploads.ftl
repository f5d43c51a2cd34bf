## Files that cannot be read

file-other-packing = It is packed with { $format }. Decompress it first; only gzip and zip are supported.
file-zip-in-pipe = A zip file cannot come through a pipe. Give its name.
file-without-pgn = It holds no .pgn file.
file-without-games = No game in PGN was found.
file-unreadable = It cannot be read: { $cause }
file-cut-short = It cannot be read to its end: { $cause }

## Uploading

uploads-title = Upload games
uploads-lead = Add games that were played elsewhere to the archive. You will see a preview before anything is imported.
uploads-recent = Recent uploads
uploads-see-imports = All imports
upload-file = PGN file
upload-limits = A .pgn, .zip or .gz file of up to { $most } MiB, and up to { $unpacked } MiB when unpacked.
upload-submit = Upload
upload-status-waiting = Not imported yet
upload-status-importing = Importing
upload-status-done = Finished
error-upload-empty = Choose a file that is not empty.
error-upload-too-large = The file is larger than { $most } MiB. Pack it as .zip, or split it.
error-unpacked-too-large = The file unpacks to more than { $most } MiB. Split it.
error-upload-unusable = This file cannot be used. { $cause }
error-too-many-uploads = The limit of { $most } files that wait for their import is reached. Import or discard one first.
error-uploads-under-way = Other files are being uploaded. Try again when one has arrived.
error-unknown-upload = There is no such upload. A file that is not imported is deleted after a day.

## The preview

upload-encoding = Encoding
upload-encoding-hint = If the names look wrong, choose another encoding. Czech files from Windows are usually in windows-1250.
upload-preview = Show preview
upload-undecodable = { $count ->
        [one] One game is
       *[other] { $count } games are
    } not valid text in { $encoding }, and would be left out. Choose the encoding that the file was saved in.
upload-undecodable-line = This line has bytes that are not valid in the chosen encoding, or the replacement character �.
upload-names = Players’ names, read as { $encoding }
upload-readable = Games that can be read: { $count }. The import checks their moves.
upload-goes-on = The file goes on after the part that this preview has read.
upload-import = Import
upload-import-anyway = Import anyway
upload-discard = Discard the file
encoding-any-language = any language
encoding-central-european = Central European
encoding-western-european = Western European
encoding-cyrillic = Cyrillic
encoding-greek = Greek
encoding-turkish = Turkish
encoding-baltic = Baltic
encoding-japanese = Japanese
encoding-chinese = Chinese
error-unknown-encoding = The encoding “{ $text }” is unknown. Give a name like utf-8, windows-1250 or latin-1.
error-upload-started = The import of this file has been started already.

## The import

upload-progress = Importing: { $percent }%
upload-progress-hint = This page updates itself. The import goes on if you leave it.
upload-delayed = The import was interrupted by a fault on the server.
upload-stop = Stop the import
upload-stop-hint = The games imported so far stay, and can be removed in the list of imports.
upload-done = The import is finished.
upload-done-in-part = The import is finished, but not everything could be imported. You can mend the file and upload it again: no game is stored twice.
upload-imported = Imported
upload-duplicate = Duplicates
upload-enriched = Of these, enriched
upload-enriched-hint = Enriched games were in the archive already, and have gained annotations or tags from this file.
upload-failed = Failed
upload-removed = This import has since been removed.
upload-see-archive = See the archive
upload-another = Upload another file
upload-remove = Remove this import…
upload-report = What was left out
upload-report-cut = Only the first { $most } problems are listed.
upload-game = game { $number }
upload-line = line { $number }
upload-passed-over = Passed over, as it is not a .pgn file.
admin-action-upload-archive = Admin { $admin } began to import a file into the archive, as { $after }.

## Annotations

import-kept-as-comment = { $cause } The game is imported, with the rest of that line as a comment.
import-not-enriched = A copy of archived game { $id } adds nothing to it, as the two together would pass a limit. { $cause }
import-too-many-copies = A game can have the annotations of { $most } different copies.
import-too-many-tags = Copies can bring a game up to { $most } further tags.
