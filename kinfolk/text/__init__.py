"""Plain English as data: words, stems, spelling, cues and templates. Knows no story."""
