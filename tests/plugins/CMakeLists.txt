clashlab_add_folders()
