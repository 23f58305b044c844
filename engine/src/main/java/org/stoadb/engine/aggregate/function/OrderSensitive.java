package org.stoadb.engine.aggregate.function;

/** An accumulator whose result may depend on the order in which a group's rows come. */
public interface OrderSensitive extends Accumulator {}
