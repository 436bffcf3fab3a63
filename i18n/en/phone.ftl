phone-seat = Phone or tablet
phone-seat-line = Joins by scanning a code
phone-invite = Play with phones
phone-invite-line = At home. Each scans a code, with nothing to install.
phone-waiting = Waiting for the phones
