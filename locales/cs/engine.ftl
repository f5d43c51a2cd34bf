error-think-limit = Zadejte právě jeden z údajů „level“, „millis“ a „nodes“.
error-think-chance = Na řadě je náhoda. Přidejte její výsledek mezi akce.
