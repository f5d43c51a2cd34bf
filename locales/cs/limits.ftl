## A client's share of the server

error-too-many-requests = Na vyřízení čeká příliš mnoho požadavků. Zkuste to znovu za několik sekund.
error-too-many-downloads = Na vaši adresu se ještě stahují jiné soubory. Zkuste to znovu, až se některý stáhne.
