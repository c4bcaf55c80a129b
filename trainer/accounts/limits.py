"""How often one may try. The numbers by address leave room for a whole school behind one."""

from trainer.accounts.throttle import Throttle

LONGEST_PASSWORD = 256

WRONG_PASSWORDS = Throttle("password", limit=8, minutes=5)
WRONG_PASSWORDS_BY_ADDRESS = Throttle("password by address", limit=600, minutes=5)
SIGN_UPS_BY_ADDRESS = Throttle("sign-up", limit=400, minutes=30)
NEW_GUESTS_BY_ADDRESS = Throttle("new guest", limit=1000, minutes=30)
RESET_MAILS = Throttle("reset mail", limit=3, minutes=30)
RESET_MAILS_BY_ADDRESS = Throttle("reset mail by address", limit=100, minutes=30)
