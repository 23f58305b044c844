<#-- Statements other than queries. -->

SqlNode StoaStatement() :
{
    final SqlNode query;
}
{
    <CALL> query = TableRef() { return Queries.selectAll(query); }
}
