/* Forgets the vocabulary of .def files. */
#undef FIELD
#undef INT
#undef OPT_INT
#undef BOOL
#undef OPT_BOOL
#undef FLAG
#undef TEXT
#undef OPT_TEXT
#undef BYTES
#undef OPT_BYTES
#undef OPT_MASKS
#undef LIST
#undef OPT_LIST
#undef OPT_RECORD
#undef NAMED_RECORD
#undef RECORD
