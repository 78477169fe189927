"""What keeps an installation going: backup, doctor, export, retention, changeover and models."""
