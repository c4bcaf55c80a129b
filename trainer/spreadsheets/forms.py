"""Reading an upload again in another encoding. The file travels with the page, so the server keeps none."""

from base64 import b64decode, b64encode

from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.http import HttpRequest
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from trainer.spreadsheets.encodings import ENCODINGS, is_unicode, label_of


class EncodingForm(forms.Form):
    """Post it to the view that took the upload, which reads it with `sent_files` and `chosen_encoding`."""

    file_name = forms.CharField(widget=forms.HiddenInput)
    file_content = forms.CharField(widget=forms.HiddenInput)
    encoding = forms.ChoiceField(label=gettext_lazy("Read the file as"), choices=ENCODINGS)

    def clean_file_content(self) -> bytes:
        try:
            return b64decode(self.cleaned_data["file_content"], validate=True)
        except ValueError:
            raise forms.ValidationError(_("Choose the file again.")) from None

    @property
    def used(self) -> str:
        return label_of(self.initial["encoding"])

    @property
    def doubtful(self) -> bool:
        """A file that reads as Unicode is Unicode. Any other encoding may be the wrong one."""
        return not is_unicode(self.initial["encoding"])


def encoding_form(upload: UploadedFile | None, used: str) -> EncodingForm | None:
    """None unless a file was read as text."""
    if not (upload and used):
        return None
    upload.seek(0)
    content = b64encode(upload.read()).decode()
    return EncodingForm(initial={"file_name": upload.name, "file_content": content, "encoding": used})


def sent_files(request: HttpRequest) -> "MultiValueDict[str, UploadedFile]":
    """The request's uploads, or the "file" that an EncodingForm brought back."""
    if request.FILES or not (form := EncodingForm(request.POST)).is_valid():
        return request.FILES
    # An upload's name must be one that a file could have.
    name = form.cleaned_data["file_name"].replace("\\", "/").rpartition("/")[2].strip(".") or "file"
    return MultiValueDict({"file": [SimpleUploadedFile(name, form.cleaned_data["file_content"])]})


def chosen_encoding(request: HttpRequest) -> str:
    chosen = request.POST.get("encoding", "")
    return chosen if chosen in ENCODINGS else ""
