# Gather the songs by genre, then sort the genres and each genre's songs.
from __future__ import annotations


def solution(genres: list[str], plays: list[int]) -> list[int]:
    songs_of: dict[str, list[int]] = {}
    for song, genre in enumerate(genres):
        songs_of.setdefault(genre, []).append(song)

    def total(songs: list[int]) -> int:
        return sum(plays[song] for song in songs)

    album = []
    for songs in sorted(songs_of.values(), key=total, reverse=True):
        album += sorted(songs, key=lambda song: (-plays[song], song))[:2]
    return album
