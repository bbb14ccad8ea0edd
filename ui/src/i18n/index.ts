// Everything that the person reads: the catalogue's sentences, with figures in the system's formats.
export * from './catalogue';
export * from './formats';
export * from './phrases';
