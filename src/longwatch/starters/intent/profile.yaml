preferences: {language: en}
account: {name: Imre Calloway, email: imre@hedgerow.example, zone: Europe/London, currency: GBP}
