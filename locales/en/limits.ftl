## A client's share of the server

error-too-many-requests = Too many requests are waiting for their turn. Try again in a few seconds.
error-too-many-downloads = Other downloads to your address are still running. Try again when one has finished.
