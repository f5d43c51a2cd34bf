## Messages and notes

talk-label = Messages and notes
talk-messages = Messages
talk-no-messages = No messages here.
talk-earlier = Earlier messages
talk-to-game = Back to the game
talk-with-move = with a move
talk-withheld = Not delivered
talk-write = Write to your opponent
talk-send = Send
talk-notes = Private notes
talk-save-notes = Save the notes
talk-notes-rival = These notes are saved now. Copy what you want to keep into the field above.
talk-notes-emptied = The saved notes have been deleted.
talk-replace-notes = Replace the saved notes
field-chat = Your message
hint-chat = Only the two of you can read it.
field-notes = Your notes on this game
hint-notes = Nobody else can read them, even after the game.

error-stale-notes = Not saved: your notes have been changed elsewhere in the meantime.
error-message-empty = Write your message first.
error-too-many-messages = You have reached the limit of { $most } messages in this game. You can still send one with a move.

## Blocking

blocks-title = Blocked players
blocks-lead = A blocked player cannot write to you, challenge you or accept your open challenges. Your running games go on.
blocks-none = You have not blocked anybody.
blocks-block = Block
blocks-block-name = Block { $name }
blocks-unblock = Unblock
blocks-unblock-name = Unblock { $name }
field-blocked-player = Player to block

error-blocked = { $name } does not accept messages or new games from you.
error-blocking = You have blocked { $name }, so neither of you can write to the other.
error-own-block = You cannot block yourself.
error-too-many-blocks = You have reached the limit of { $most } blocked players. Unblock one first.
