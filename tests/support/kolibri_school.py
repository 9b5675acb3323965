"""Run by Kolibri's own Python: make a school, a pupil, and a channel of the zips that are named."""

import hashlib
import json
import os
import shutil
import sys
from pathlib import Path
from uuid import uuid4

from kolibri.main import initialize


def make_school():
    from kolibri.core.auth.models import Facility, FacilityUser
    from kolibri.core.device.utils import provision_device

    school = Facility.objects.create(name="School")
    school.dataset.learner_can_edit_password = False
    school.dataset.learner_can_login_with_no_password = True
    school.dataset.save()
    provision_device(default_facility=school, language_id="en")
    FacilityUser.objects.create_superuser("teacher", uuid4().hex, facility=school)
    FacilityUser.objects.create_user(
        "ana", password=uuid4().hex, facility=school, full_name="Ana Ruiz"
    )


def make_channel(packages):
    from kolibri.core.content import models
    from kolibri.core.content.utils.paths import get_content_storage_file_path

    channel = uuid4().hex
    english = models.Language.objects.create(id="en", lang_code="en", lang_name="English")

    def node(title, kind, parent=None):
        own = uuid4().hex
        same = {"channel_id": channel, "lang": english, "available": True}
        return models.ContentNode.objects.create(
            id=own, content_id=own, title=title, kind=kind, parent=parent, **same
        )

    root, ids = node("Maths", "topic"), {}
    models.ChannelMetadata.objects.create(id=channel, name="Maths", root=root)
    for package in packages:
        checksum = hashlib.md5(package.read_bytes()).hexdigest()
        shutil.copy(package, with_folder(get_content_storage_file_path(f"{checksum}.zip")))
        stored = models.LocalFile.objects.create(
            id=checksum, extension="zip", available=True, file_size=package.stat().st_size
        )
        item = node(package.stem, "html5", root)
        models.File.objects.create(
            id=uuid4().hex, local_file=stored, contentnode=item, preset="html5_zip", priority=1
        )
        ids[package.name] = item.id
    return ids


def with_folder(path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    return path


if __name__ == "__main__":
    # Its models can be imported only after this.
    initialize()
    make_school()
    ids = make_channel(map(Path, sys.argv[1:]))
    Path(os.environ["KOLIBRI_HOME"], "packages.json").write_text(json.dumps(ids), "utf-8")
