### Reading and writing SPSS and Parquet files.

## SPSS

spss-no = No
spss-yes = Yes
spss-long-cell = row { $row } of “{ $column }” is longer than the 32,767 bytes that SPSS allows in a cell, though CSV and Parquet would hold it
spss-trimmed = SPSS keeps no spaces at the end of a text. The first that loses them is in row { $row } of “{ $column }”.
spss-new-codes = Some rows of “{ $column }” have text that was not among its value labels. Each such text has a new code, with the text as its label.
spss-now-string = Some rows of “{ $column }” have text that no code could stand for, so it is now a string variable. It holds what Tagalong shows, without its codes and missing values.
spss-shortened = SPSS allows 255 bytes in a label and 8 in a missing value. Longer labels were cut short, and longer missing values left out, in: { $columns }.

## Parquet

# Stands in a cell for what is not text, such as a picture.
parquet-binary =
    { $bytes ->
        [one] [1 byte of binary data]
       *[other] [{ $bytes } bytes of binary data]
    }
parquet-now-text = These columns could not keep their Parquet type, and hold the text that Tagalong shows: { $columns }.
