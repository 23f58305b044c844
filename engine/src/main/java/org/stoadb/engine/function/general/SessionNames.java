package org.stoadb.engine.function.general;

import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.expression.Literal;
import org.stoadb.engine.function.Invocation;
import org.stoadb.engine.function.Registry;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableName;
import org.stoadb.type.Bytes;

/** The names of where a statement runs. */
public final class SessionNames {
    /** The name of every database, as a catalog, and of its one user. */
    public static final String PRODUCT = "stoa";

    private static final Object SCHEMA_KEY = new Object();

    private SessionNames() {}

    public static void register(Registry registry) {
        Registry.Section section = registry.section("The session", SessionNames.class);
        section.define("current_schema()", "The schema in which names are sought and created.")
                .total("-> VARCHAR", "schema")
                .example("CURRENT_SCHEMA", "main");
        section.define("current_database()", "Always `stoa`: a connection has one database.", "current_catalog")
                .binder("-> VARCHAR", "bindProductName")
                .example("current_database()", "stoa");
        section.define("current_user()", "Always `stoa`: a database has no accounts.", "session_user")
                .binder("-> VARCHAR", "bindProductName")
                .example("CURRENT_USER", "stoa");
    }

    /** Tells a run its schema, which a cached plan must not hold. */
    public static void setSchema(QueryContext context, String schema) {
        context.state(SCHEMA_KEY, Bytes.class, () -> Bytes.of(schema));
    }

    public static Bytes schema(QueryContext context) {
        return context.state(SCHEMA_KEY, Bytes.class, () -> Bytes.of(TableName.MAIN_SCHEMA));
    }

    public static Expression bindProductName(Invocation call) {
        return Literal.of(PRODUCT);
    }
}
