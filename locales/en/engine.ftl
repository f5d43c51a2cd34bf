error-think-limit = Give exactly one of “level”, “millis” and “nodes”.
error-think-chance = Chance acts next. Add its outcome to the actions.
