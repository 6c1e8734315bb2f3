-- Everyday words that the pictures' own names lack, each with the names that it finds.
return {
    bunny = "rabbit rabbit-face",
}
