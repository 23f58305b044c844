<#-- Calcite's tokens for JDBC escapes would split a struct literal such as {total: 1}. -->
|   < LBRACE: "{" >
|   < RBRACE: "}" >
